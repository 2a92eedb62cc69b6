/** Maps in the real servers, installed as their opening comments say. */

import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { connect } from 'node:tls';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { redirectMap } from '../../packages/redirects/src/maps/index.js';
import { logOf, serve, startRedirects, withPages } from '../cli/redirects-support.js';
import { fileOf, run } from '../cli/support.js';
import { snippet } from '../docs/snippets.js';
import { HOST, listen, send } from '../support/http.js';
import { sendHttp2 } from '../support/http2.js';
import { linesOfMap, nginx, startNginx } from '../support/nginx.js';
import { reservePort } from '../support/ports.js';
import { scratchFolder } from '../support/programs.js';
import { SAMPLE_SITE } from '../support/sample-site.js';
import { makeCertificate } from '../support/tls.js';
import { apache, startApache } from './edge-servers.js';

const [DAY, BOOK] = ['%E6%97%A5', '%E6%9C%AC'];

/** Enough links for a map to be cut into groups. They start like those of the tests. */
const FILLER = ['/', '/s?q=', '/%83z?n=', '/wiki/'].flatMap((start) =>
  Array.from({ length: 700 }, (_, index) => {
    const text = String.fromCharCode(0x4e00 + 29 * index, 0x3042);
    return [start + escape(text), encodeURI(start.replace('%83z', 'ホ') + text)];
  }),
);

/** Each link is `[from, to, host]`. */
function mapOf(format, links) {
  const entries = links.map(([from, to, host]) => ({ from, to, host }));
  const { text, notes } = redirectMap(format, entries);
  return { text: [...text].join(''), notes };
}

/** A site with a file for each of these names, which holds that name. */
function folderWith(names) {
  const folder = scratchFolder();
  for (const name of names) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(Buffer.from(join(folder, name), 'latin1'), name);
  }
  return folder;
}

/** It answers with the status in the path, or else 200, and says which URL it got. */
function startApp() {
  const app = createServer({ maxHeaderSize: 1 << 16 }, ({ url }, response) => {
    response.writeHead(Number(/status-(\d+)/.exec(url)?.[1] ?? 200)).end(`the app got ${url}`);
  });
  return listen(app);
}

async function installInNginx(map) {
  const [port, http2Port] = [await reservePort(), await reservePort()];
  const { output } = await startNginx(
    port,
    `map $host $before { default 1; }
    include ${fileOf(map)};
    map $host $after { default 1; }
    server {
      listen ${HOST}:${port};
      listen ${HOST}:${http2Port} http2;
      ${linesOfMap(map)}
      location /own { return 410; }
      location / { proxy_pass http://${HOST}:${await startApp()}; }
    }`,
  );
  expect(output.stderr).toBe('');
  return { port, http2Port };
}

const HEADERS_MODULE = 'LoadModule headers_module /usr/lib/apache2/modules/mod_headers.so';

async function installInApache(map, modules = '') {
  const port = await reservePort();
  const include = linesOfMap(map).replace('old-links.conf', fileOf(map));
  const lines = `Protocols h2c http/1.1\n${include}\nRewriteRule ^/own - [G]`;
  await startApache(port, await startApp(), `AllowEncodedSlashes NoDecode\n${lines}`, modules);
  return { port, http2Port: port };
}

/** The host's own page for 400 brings refused paths to the file. */
async function installInHtaccess(map) {
  const port = await reservePort();
  const root = folderWith(['index.html', '400.html']);
  const own = 'RewriteRule ^own - [G]\nRewriteRule !^(index|400).html$ /index.html [L]';
  writeFileSync(join(root, '.htaccess'), `${map}${own}`);
  const lines = `Protocols h2c http/1.1
    AllowEncodedSlashes NoDecode
    DocumentRoot ${root}
    ErrorDocument 400 /400.html
    ProxyPass / !
    <Directory ${root}>
      AllowOverride FileInfo
    </Directory>`;
  await startApache(port, 9, lines, HEADERS_MODULE);
  return { port, http2Port: port };
}

/** Where a request is redirected to on its own host, or else its status. */
function outcomeOf({ status, headers }, host = HOST) {
  if (status !== 301) return status;
  const origin = `http://${host.toLowerCase()}`;
  expect(new URL(headers.location, origin).hostname).toBe(new URL(origin).hostname);
  return headers.location.replace(/^http:\/\/[^/]*/, '');
}

/** Each case is `[target, outcome, options]`. */
async function expectOutcomes(port, cases) {
  const seen = [];
  for (const [target, , options] of cases) {
    seen.push([target, outcomeOf(await send(port, target, options), options?.headers?.host)]);
  }
  expect(seen).toEqual(cases.map((row) => row.slice(0, 2)));
}

/** The whole answers, but for what differs from one server or moment to the next. */
async function answersOf(port, requests) {
  const answers = [];
  for (const [target, options] of requests) {
    const { status, headers, body } = await send(port, target, options);
    const answer = JSON.stringify({
      target,
      status,
      ...headers,
      date: undefined,
      etag: undefined,
      body,
    });
    answers.push(answer.replaceAll(port, 'PORT'));
  }
  return answers;
}

describe.each([
  ['a small map in nginx', 'nginx', nginx, [], installInNginx],
  ['a large map in nginx', 'nginx', nginx, FILLER, installInNginx],
  ['a large map in Apache', 'apache', apache, FILLER, installInApache],
  ['Apache with mod_headers', 'apache', apache, [], (map) => installInApache(map, HEADERS_MODULE)],
  ['.htaccess', 'htaccess', apache, [], installInHtaccess],
])('%s', (name, format, program, filler, install) => {
  const check = test.skipIf(!program);

  /** Every one of the links must get its own outcome, as well as the other cases. */
  async function expectOfMap(links, cases) {
    const { text } = mapOf(format, [...links, ...filler]);
    expect(text).not.toMatch(/[^\n -~]/);
    const { port } = await install(text);
    const own = links.map(([from, to, host]) => [from, to ?? 200, host && { headers: { host } }]);
    await expectOutcomes(port, [...own, ...cases]);
  }

  check('redirects all 70 links of the sample site, on HTTP/1 and HTTP/2', async () => {
    const old = SAMPLE_SITE.filter(({ kind }) => kind !== 'clean');
    const links = old.map(({ url, text }) => [url, encodeURI(text)]);
    const { port, http2Port } = await install(mapOf(format, [...links, ...filler]).text);
    for (const { kind, url, text } of SAMPLE_SITE) {
      const expected = kind === 'clean' ? 200 : encodeURI(text);
      expect(outcomeOf(await send(port, url)), url).toBe(expected);
      const isRefused = format === 'nginx' && kind === 'u-path';
      expect(outcomeOf(await sendHttp2(http2Port, url)), url).toBe(isRefused ? 400 : expected);
    }
    await expectOutcomes(
      port,
      filler.filter((_, index) => index % 13 === 0),
    );
  });

  check('ignores the case of hexadecimal digits, and of nothing else', () =>
    expectOfMap(
      [
        ['/%83z', '/ho'],
        ['/%83Z', '/se'],
        ['/s?q=%83z%8A', '/s?q=ho'],
        ['/s?q=%u65e5', `/s?q=${DAY}`],
        ['/%8Aa', '/upper'],
        ['/%8aa', undefined],
      ],
      [
        ['/%83Z', '/se', { method: 'HEAD' }],
        ['/s?q=%83z%8a', '/s?q=ho'],
        ['/s?q=%u65E5', `/s?q=${DAY}`],
        ...['/S?q=%83z%8A', '/s?q=%83Z%8A', '/%8AA'].map((url) => [url, 200]),
      ],
    ),
  );

  check('carries along any query after an old path, and tracking parameters after any link', () =>
    expectOfMap(
      [
        ['/%u65E5?id=1', `/${DAY}?id=1`],
        ['/%u65E5?q=%u672C', `/${DAY}?q=${BOOK}`],
        ['/%83z?a', '/ho?a'],
        ['/%83z?signed', undefined],
        ['/s?q=%93%FA&fbclid=1', `/s?q=${DAY}&fbclid=1`],
        ['/s?q=%93%FA&utm_term=%96%7B', `/s?q=${DAY}&utm_term=${BOOK}`],
        ['/page?utm_term=%96%7B', `/page?utm_term=${BOOK}`],
        ['/s%3Fq%3D%93%FA', `/s?q=${DAY}`],
      ],
      [
        ['/%u65E5', `/${DAY}`],
        ['/%u65E5?next=/a?b%0D%0A', `/${DAY}?next=/a?b%0D%0A`],
        ['/%83z?a=%26&b=$1?c%3F&gclid=1', '/ho?a=%26&b=$1?c%3F&gclid=1'],
        ['/%u65E5?q=%u672C&fbclid=Iw-_1', `/${DAY}?q=${BOOK}&fbclid=Iw-_1`],
        ['/s?q=%93%FA', `/s?q=${DAY}`],
        ['/s?q=%93%FA&utm_source=a&utm_medium=%20', `/s?q=${DAY}&utm_source=a&utm_medium=%20`],
        ['/s%3Fq%3D%93%FA?fbclid=1', `/s?q=${DAY}&fbclid=1`],
        ['/%83z?signed&fbclid=1', 200],
        ['/s?q=%93%FA&ie=sjis', 200],
        ['/s?q=%93%FA&fbclid=1&ie=sjis', 200],
        ['/page?utm_term=%93%FA', 200],
      ],
    ),
  );

  check('leaves other requests as they were', () => {
    const post = { method: 'POST', body: 'x' };
    return expectOfMap(
      [
        ['/%u65E5', `/${DAY}`],
        ['/%83z', '/ho'],
      ],
      [
        ...['/own', '/own/%93%FA'].map((url) => [url, 410]),
        ...['/', `/${DAY}?q=100%25`, '/?q=100%', '/%83z/more'].map((url) => [url, 200]),
        ['/%83z', 200, post],
        ['/%u65E5', 400, post],
        ...['/%u672C', '/%u65E5/more', '/%zz'].map((url) => [url, 400]),
      ],
    );
  });

  check('text from a log stays text, and no redirect leaves the site', () => {
    const texts = ['$host', `\${host}`, '$1', ';', "'", '{}', '}', '~*', '.*', '(', '[', '|', '-'];
    const links = texts.flatMap((text) => [`/${text}%u65E5${text}`, `/?${text}=%u65E5${text}`]);
    return expectOfMap(
      [
        ...links.map((link) => [link, link.replace('%u65E5', DAY)]),
        ['/?"%u65E5";', format === 'nginx' ? `/?"${DAY}";` : `/?%22${DAY}%22;`],
        ['/?%u65E5\\', `/?${DAY}\\`],
        ['//other.test/%u65E5', `/.//other.test/${DAY}`],
        ['/\\other.test/%u65E5', `/%5Cother.test/${DAY}`],
        ['/?%{ENV:a}&%1&q=%u65E5', `/?%25{ENV:a}&%251&q=${DAY}`],
        ['/a%2Fb/%83z', '/a%2Fb/ho'],
      ],
      [['/?abc=%u65E5abc', 200]],
    );
  });

  check('redirects links that are wholly or partly UTF-8, and raw bytes', async () => {
    const links = [
      ['/caf%C3%83%C2%A9', '/caf%C3%A9'],
      [`/${DAY}/B%25C3%25BCcher?a`, `/${DAY}/B%C3%BCcher?a`],
      ['/%25u65E5', `/${DAY}`],
      [`/${DAY}?a=%20&q=%96%7B`, `/${DAY}?a=%20&q=${BOOK}`],
      ['/a%20b?q=100%', '/a%20b?q=100%25'],
    ];
    await expectOfMap(links, [[links[0][1], 200]]);
    const { port } = await install(mapOf(format, [['/r?q=\uDC93\uDCFA20', `/r?q=${DAY}20`]]).text);
    await expectOutcomes(port, [
      ['/r?q=\x93\xFA20', `/r?q=${DAY}20`],
      ['/r?q=%93%FA20', `/r?q=${DAY}20`],
    ]);
  });

  check('never redirects to a URL that the server would refuse for its length', () => {
    const query = (length) => `?${'a'.repeat(length - `/${DAY}?`.length)}`;
    return expectOfMap(
      [
        ['/%93%FA', `/${DAY}`],
        [`/?${'%u65E5'.repeat(300)}`, `/?${DAY.repeat(300)}`],
      ],
      [
        [`/%93%FA${query(8176)}`, `/${DAY}${query(8176)}`],
        [`/${DAY}${query(8176)}`, 200, { method: 'HEAD' }],
        [`/%93%FA${query(8177)}`, 200],
      ],
    );
  });

  check('gives each of 200 hosts its own redirect', () =>
    expectOfMap(
      [
        ...Array.from({ length: 200 }, (_, n) => ['/%E4%E0', `/${DAY}/${n}`, `site-${n}.test`]),
        ['/%E4%E0', undefined, 'spared.test'],
        ['/%E4%E0', '/anywhere'],
      ],
      [
        ['/%E4%E0?a', `/${DAY}/7?a`, { headers: { host: 'SITE-7.test:80' } }],
        ['/%E4%E0', '/anywhere', { headers: { host: 'site-7.test.example' } }],
      ],
    ),
  );

  check('a redirect keeps the scheme and port of a proxy that ends TLS, and expires', async () => {
    const { port } = await install(mapOf(format, [['/%u65E5', `/${DAY}`]]).text);
    for (const proxy of [{ 'x-forwarded-proto': 'https' }, { forwarded: 'for=_a;proto=https' }]) {
      for (const host of ['shop.test', 'shop.test:8443']) {
        const { headers } = await send(port, '/%u65E5?a', { headers: { host, ...proxy } });
        expect(new URL(headers.location, `https://${host}`).href).toBe(`https://${host}/${DAY}?a`);
        const hasModule = name !== 'a large map in Apache';
        expect(headers['cache-control']).toBe(hasModule ? 'max-age=3600' : undefined);
      }
    }
  });

  check('gives each of many links that resemble one another its own outcome', () => {
    const pieces = ['%8A', '%8a', 'z', 'Z', '/', '?', '&', '&fbclid=1', '?utm_id=%8A', DAY, '%20'];
    const text = fc.array(fc.constantFrom(...pieces), { maxLength: 4 }).map((all) => all.join(''));
    const targets = new Set(
      fc.sample(text, { seed: 1, numRuns: 700 }).map((rest) => `/n%FA${rest}`),
    );
    // Apache drops a separator with nothing after it.
    const links = [...targets]
      .filter((from) => !/[?&]$/.test(from))
      .map((from, index) => {
        const outcomes = [
          undefined,
          `/${index}`,
          from.replace('%FA', DAY),
          from.replace('%FA', DAY),
        ];
        return [from, outcomes[index % outcomes.length]];
      });
    return expectOfMap(links, []);
  });

  check('a map with no link is valid', async () => {
    await expectOutcomes((await install(mapOf(format, []).text)).port, [
      ['/%93%FA', 200],
      ['/%u65E5', 400],
    ]);
  });
});

const LINKS = [
  ['/%u65E5', `/${DAY}`],
  ['/a%2Fb/%83z', '/a%2Fb/ho'],
  ['/s?q=%93%FA', `/s?q=${DAY}`],
  [`/${DAY}?q=%96%7B`, `/${DAY}?q=${BOOK}`],
  ['/caf%C3%83%C2%A9', '/caf%C3%A9'],
];

const FILES = [
  'www/shop/index.html',
  'www/shop/dir/a',
  'www/shop/\x93\xFA',
  '400.html',
  '404.html',
];

/** None of these is a link of the map. */
const OTHER_TARGETS = [
  ...['/', '/dir', '/missing', '/moved', '/missing/%93%FA', '/a%2Fb', '/%zz', '/%u672C'],
  ...[`/${DAY}`, `/${DAY}?q=${BOOK}`, '/%93%FA', '/?q=100%', '/?q=%u672C', '/caf%C3%83%C2%A9s'],
  ...['/app/a', '/app/%93%FA', '/app/status-400', '/app/status-404', '/app/status-400?q=%93%FA'],
  ...['/.percent-u-400'],
];

describe.skipIf(!nginx)('nginx', () => {
  const files = [...FILES, Buffer.from('www/shop/日').toString('latin1')];

  test.each([
    ['no escape in a path', 'error_page 404 /404.html;', '', LINKS.slice(1)],
    ['error pages in the http block', 'error_page 404 /404.html;', '', LINKS],
    ['error pages in the server', '', 'error_page 404 /404.html;', [...LINKS, ...FILLER]],
    ['a page for 400', 'error_page 400 /400.html;', '', [...LINKS, ...FILLER]],
  ])('answers as without the map, with %s', async (_, inHttp, inServer, links) => {
    // The two lines for refused paths do change other answers, as the map's comment says.
    const linesOf = (map) =>
      links.includes(LINKS[0])
        ? linesOfMap(map).replace(/.*percent-u-400.*/g, '')
        : linesOfMap(map);
    const [root, app] = [folderWith(files), await startApp()];
    async function start(map) {
      const port = await reservePort();
      const { output } = await startNginx(
        port,
        `map_hash_bucket_size 128;
        map $host $before { default 1; }
        ${map && `include ${fileOf(map)};`}
        map $host $after { default 2; }
        ${inHttp}
        add_header X-Site $before$after always;
        server {
          listen ${HOST}:${port};
          server_name ~^(www)\\.(\\w+)\\.test$;
          ${linesOf(map)}
          ${inServer}
          root ${root}/$1/$2;
          location = /400.html { root ${root}; }
          location = /404.html { root ${root}; }
          location = /moved { return 301 /; }
          location /app/ { proxy_pass http://${HOST}:${app}; proxy_intercept_errors on; }
        }
        server { listen ${HOST}:${port}; server_name other.test; return 301 https://$host$request_uri; }`,
      );
      expect(output.stderr).toBe('');
      return port;
    }
    const requests = ['www.shop.test', 'other.test', 'bad/host'].flatMap((host) =>
      OTHER_TARGETS.map((target) => [target, { headers: { host } }]),
    );
    const [plain, mapped] = [await start(''), await start(mapOf('nginx', links).text)];
    expect(await answersOf(mapped, requests)).toEqual(await answersOf(plain, requests));

    const options = { headers: { host: 'www.shop.test' } };
    await expectOutcomes(mapped, [
      ['/%93%FA', 200, options],
      [...LINKS[2], options],
      ['/%u65E5', inHttp.includes('400') ? `/${DAY}` : 400, options],
    ]);
    expect((await send(mapped, LINKS[2][0], options)).headers['x-site']).toBe('12');
  });

  test("keeps the http block's error pages once they are copied, as the map says", async () => {
    const [{ text }, port] = [mapOf('nginx', LINKS), await reservePort()];
    const page = 'error_page 404 /404.html;';
    const server = `listen ${HOST}:${port}; root ${folderWith(files)}; ${linesOfMap(text)} ${page}`;
    await startNginx(port, `${page} include ${fileOf(text)}; server { ${server} }`);
    await expectOutcomes(port, [...LINKS, ['/%zz', 400]]);
    expect(await send(port, '/missing')).toMatchObject({ status: 404, body: '404.html' });
  });

  /** Each server is the text inside its block. Returns their ports. */
  async function startServers(maps, servers) {
    const ports = [];
    for (const _ of servers) ports.push(await reservePort());
    const blocks = servers.map((lines, n) => `server { listen ${HOST}:${ports[n]}; ${lines} }`);
    const includes = maps.map((map) => `include ${fileOf(map)};`);
    const { output } = await startNginx(ports[0], [...includes, ...blocks].join('\n'));
    expect(output.stderr).toBe('');
    return ports;
  }

  test('each of several maps serves its own site', async () => {
    const names = ['a', 'b', 'c', 'a'];
    const maps = names.map(
      (name) => mapOf('nginx', [['/%93%FA', `/${name}`], [`/${name}%FA`, '/own'], ...FILLER]).text,
    );
    const servers = maps.map((map) => `${linesOfMap(map)} return 204;`);
    for (const [index, port] of (await startServers(maps, servers)).entries()) {
      const name = names[index];
      await expectOutcomes(port, [
        ['/%93%FA', `/${name}`],
        ...names.map((other) => [`/${other}%FA`, other === name ? '/own' : 204]),
      ]);
    }
  });

  test('one server can use two maps', async () => {
    const maps = [LINKS.slice(1, 3), LINKS.slice(3)].map((links) => mapOf('nginx', links).text);
    const [port] = await startServers(maps, [`${maps.map(linesOfMap).join('\n')} return 204;`]);
    await expectOutcomes(port, [...LINKS.slice(1), ['/%FA', 204]]);
  });

  test('the lines keep a refused request from the rewrites of the server', async () => {
    const { text } = mapOf('nginx', LINKS);
    const lines = `${linesOfMap(text)} return 302 https://$host/;`;
    const [port] = await startServers([text], [`server_name _; ${lines}`]);
    await expectOutcomes(port, [LINKS[0], ['/%zz', 400], ['/', 302]]);
  });

  test('with TLS, a refused path reaches the map of a server that is not the default', async () => {
    const { text } = mapOf('nginx', LINKS);
    const [{ key, cert }, port] = [await makeCertificate(), await reservePort()];
    const lines = `server_name localhost; ${linesOfMap(text)}`;
    await startNginx(
      port,
      `include ${fileOf(text)};
      ssl_certificate ${fileOf(cert)};
      ssl_certificate_key ${fileOf(key)};
      server { listen ${HOST}:${port} ssl default_server; }
      server { listen ${HOST}:${port} ssl; ${lines} }`,
    );
    const socket = connect({ host: HOST, port, servername: 'localhost', ca: cert });
    await expectOutcomes(port, [[...LINKS[0], { socket }]]);
  });

  test('the lines of an earlier map, and of the first release, work with a new one', async () => {
    const earlier = mapOf('nginx', [
      ['/%FA', '/gone'],
      ['/%u53BB', '/gone'],
    ]).text;
    const servers = [
      `${linesOfMap(earlier)} return 204;`,
      `if ($percent_u_redirect) { return 301 $percent_u_redirect; }
      absolute_redirect off;
      error_page 400 /.percent-u-400;
      location = /.percent-u-400 { internal; return 400; }
      location / { return 204; }`,
    ];
    for (const port of await startServers([mapOf('nginx', LINKS).text], servers)) {
      await expectOutcomes(port, [
        ...LINKS,
        ['/', 204],
        ['/%FA', 204],
        ['/%u53BB', 400],
        ['/%u672C', 400],
      ]);
    }
  });

  test('the command writes a map of what the site confirms', async () => {
    const site = await serve(withPages(['/日']));
    const args = ['--site', `http://${HOST}:${site.port}`, '--format', 'nginx'];
    const { stdout } = await startRedirects(['/%u65E5', '/%u672C'], args).exited;
    await expectOutcomes((await installInNginx(stdout)).port, [LINKS[0], ['/%u672C', 400]]);
  });
});

test('the edge page has the lines that a map for nginx asks for', () => {
  const { stdout } = run(['redirects', logOf(['/%u65E5']), '--format', 'nginx']);
  const lines = `${linesOfMap(stdout)}\n`.replace(/pu_\w+/g, 'pu_NAME');
  const sections = ['A map in nginx', 'Paths that nginx refuses'];
  expect(sections.map((section) => snippet(section, 'nginx')).join('')).toBe(lines);
});

describe.skipIf(!apache)('Apache', () => {
  test.each([
    ['no error pages', '', ''],
    ['error pages for all hosts', `${HEADERS_MODULE}\nErrorDocument 404 /404.html`, ''],
    ['error pages in the host', '', 'ErrorDocument 400 /400.html\nErrorDocument 404 /404.html'],
    ['ProxyErrorOverride', HEADERS_MODULE, 'ProxyErrorOverride On'],
  ])('answers as without two maps, with %s', async (_, inMain, inHost) => {
    const root = folderWith(['index.html', '\x93\xFA', '400.html', '404.html']);
    const app = await startApp();
    async function start(maps) {
      const port = await reservePort();
      const lines = `${maps.map((map) => `Include ${fileOf(map)}`).join('\n')}
        ${inHost}
        DocumentRoot ${root}
        RewriteEngine On
        RewriteRule ^/moved /elsewhere [R=302,L]
        RewriteRule ^/missing/ - [G]
        ProxyPassMatch ^/(?!app/) !`;
      await startApache(port, app, lines, inMain);
      return port;
    }
    const maps = [LINKS, [['/%FA', '/second']]].map((links) => mapOf('apache', links).text);
    const [plain, mapped] = [await start([]), await start(maps)];
    const requests = ['shop.test', 'bad/host'].flatMap((host) =>
      OTHER_TARGETS.map((target) => [target, { headers: { host } }]),
    );
    expect(await answersOf(mapped, requests)).toEqual(await answersOf(plain, requests));
    await expectOutcomes(mapped, [LINKS[0], LINKS[2], ['/%FA', '/second']]);
  });

  test('with mod_headers, a redirect is right behind a proxy that adds no header', async () => {
    const { port } = await installInApache(mapOf('apache', LINKS).text, HEADERS_MODULE);
    expect((await send(port, '/%u65E5')).headers.location).toBe(`/${DAY}`);
  });
});
