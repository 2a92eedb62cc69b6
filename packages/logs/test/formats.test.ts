import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bytesOfTarget, hostOfRequest, LogReader, percentEncoded } from '../src/index.js';

const SAMPLES = new URL('../../../test/samples/', import.meta.url);
const START = '192.0.2.1 - - [02/Mar/2026:10:00:00 +0000]';

async function read(text, urlField) {
  const content = Buffer.from(text);
  async function* bytes() {
    for (let at = 0; at < content.length; at += 1000) yield content.subarray(at, at + 1000);
  }
  const entries = [];
  const reader = new LogReader({ urlField, onRequest: (request) => entries.push(request) });
  const failure = await reader.read({ name: 'f', bytes });
  const { unparsedSamples, warnings } = reader.summary();
  return {
    entries,
    requests: entries.map(({ target, status, referrer }) => ({ target, status, referrer })),
    targets: entries.map(({ target }) => target),
    unreadable: unparsedSamples.map(({ line }) => line),
    warnings,
    failure: failure?.message,
  };
}

describe('the sample logs', () => {
  const links = readFileSync(new URL('site.jsonl', SAMPLES), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const all = links.map(({ url }) => url);
  const accepted = links.filter(({ kind }) => kind !== 'u-path').map(({ url }) => url);
  const SPECIAL = {
    'caddy-json.log': [accepted, 'Caddy refuses'],
    'traefik-json.log': [accepted, 'Traefik refuses'],
    'traefik-clf.log': [accepted, 'Traefik refuses'],
    'layout-iis.log': [all, 'cs-uri-stem can hide'],
    'nginx-json-request_uri.log': [
      links.map(({ kind, url }) => (kind === 'u-path' ? '' : url)),
      'Log $request instead',
    ],
    'percent-u-proxy.log': [
      all.filter((url) => url.includes('%u')).map((url) => url.replace(/=[^&]*/g, '=')),
      'only requests with a finding',
      'query values removed',
    ],
  };

  test.each(readdirSync(new URL('logs/', SAMPLES)))(
    '%s gives the links of the site',
    async (name) => {
      const [expected, ...warnings] = SPECIAL[name] ?? [all];
      const log = await read(
        new TextDecoder().decode(readFileSync(new URL(`logs/${name}`, SAMPLES))),
      );
      expect(log.unreadable).toEqual([]);
      expect(log.targets.map((url) => url.replace(/^https:\/\/[^/]+/, ''))).toEqual(expected);
      expect(log.warnings).toEqual(warnings.map((part) => expect.stringContaining(part)));
      if (!name.includes('gsc')) expect(log.requests.filter(({ status }) => !status)).toEqual([]);
    },
  );
});

test.each([
  [`${START} "GET /a HTTP/1.1" 200 5`, '/a', '200'],
  [`${START} "POST /a HTTP/2.0" 200 - "r" "agent" 0.003 "extra"`, '/a', '200', 'r'],
  [`example.com:443 ${START} "GET /a HTTP/3" 200 5 "-" "-"`, '/a', '200'],
  [`::1 - "" [02/Mar/2026:10:00:00 +0000] "GET /a HTTP/1.1" 401 5`, '/a', '401'],
  [`[2026-03-02T10:00:00.000Z] "GET /a HTTP/1.1" 200 - 0 5`, '/a', '200'],
  [`${START} "GET /a b HTTP/1.1" 400 5`, '/a b', '400'],
  [`${START} "GET /\\"a\\\\ HTTP/1.1" 200 5 "\\"r\\\\"`, '/"a\\', '200', '"r\\'],
  [`${START} "GET /\\x22\\xE6\\x97\\xA5\\x5Cx41 HTTP/1.1" 200 5`, '/"日\\x41', '200'],
  [`${START} "GET /a" 200 5`, '/a', '200'],
  [`${START} "GET /a HTTP/1.1" 200 5 "https://cut`, '/a', '200'],
  [`${START} "GET /a HTTP/1.1" 2`, '/a'],
  [`${START} "GET /a HTTP/1.1`, '/a'],
  [`${START} "-" 408 0 "-" "-"`, '', '408'],
  [`${START} "" 400 0 "-" "-"`, '', '400'],
  [`${START} "\\x16\\x03\\x01" 400 5 "-" "-"`, '', '400'],
  [
    '::1:80 [02/Mar/2026:10:00:00.1] a a/<NOSRV> -1/-1/-1/-1/0 400 0 - - PR-- 1/1/0/0/0 0/0 "<BADREQ>"',
    '',
    '400',
  ],
  [
    'http 2026-03-02T10:00:00Z lb 192.0.2.1:1 - -1 -1 -1 400 - 0 0 "- http://lb:80- -" "-" - -',
    '',
    '400',
  ],
  ['https://example.com/a?b', 'https://example.com/a?b'],
  [`{host} ${START} "GET /a HTTP/1.1" 200 5`, '/a', '200'],
  ['example.com/a', 'example.com/a'],
  ['"/a,b"', '/a,b'],
  ['#Fields: cs-uri-stem\tcs-uri\tsc-status\n/日\t/%u65E5?a\t200', '/%u65E5?a', '200'],
  ['host:::1\turi:/a?b:c\\x22\tstatus:404\treferer:r', '/a?b:c"', '404', 'r'],
  ['uri:/decoded\treq:GET /sent HTTP/1.1', '/sent'],
  ['{"request_uri":"","request":"GET /%u65E5 HTTP/1.1","status":"400"}', '/%u65E5', '400'],
  ['{"request":"","status":400}', '', '400'],
  ['{"request":"\\u0016\\u0003","status":400}', '', '400'],
  ['{"request":"id-17","uri":"/a","args":"b=1","http_referrer":"r"}', '/a?b=1', undefined, 'r'],
  ['{"request": "GET /\\x22\\xE6\\x97\\xA5\\\\x41 HTTP/1.1"}', '/"日\\x41'],
  [
    '{"req":{"url":"/a","query":{},"headers":{"referer":"r","request":"GET /b"}},"res":{"statusCode":200}}',
    '/a',
    '200',
    'r',
  ],
  [
    '{"upstream":{"url":"/b"},"url":{"path":"/a","query":"c"},"http.response.status_code":200}',
    '/a?c',
    '200',
  ],
  [
    '{"properties":{"requestUri":"/a","originalRequestUriWithArgs":"/a?b","httpStatus":200}}',
    '/a?b',
    '200',
  ],
  [
    '{"x-edge-location":"X","cs-uri-stem":"/%25u65E5","cs-uri-query":"-","cs(Referer)":"/%25E9"}',
    '/%u65E5',
    undefined,
    '/%E9',
  ],
  ['web-1  | {"url":"/a"}', '/a'],
  [JSON.stringify({ log: `${START} "GET /a HTTP/1.1" 200 5\n`, stream: 'stdout' }), '/a', '200'],
  [JSON.stringify({ log: '{"url":"/a"}\n' }), '/a'],
  ['["/a"]', '/a'],
  ['{\n  "url": "/a"\n}\n', '/a'],
  ['{"records": [{"url": "/a"}], "next": null}', '/a'],
  ['{"url":"/a","args":"b=1"}', '/a?b=1'],
  ['{"request":"/a","query":"?b=1"},', '/a?b=1'],
  ['{"request":"GET /a HTTP/1.1","args":"rewritten=1"}', '/a'],
  ['{"request_uri":"/a","args":"rewritten=1"}', '/a'],
  [
    JSON.stringify({ path: '/var/log/a', message: `${START} "GET /a HTTP/1.1" 200 5` }),
    '/a',
    '200',
  ],
  [JSON.stringify([`${START} "GET /a HTTP/1.1" 200 5`]), '/a', '200'],
  [`_raw,source\n"${START} ""GET /a HTTP/1.1"" 200 5 ""r"" -",/var/log/a`, '/a', '200', 'r'],
  ['time,request,status\n1,GET /a HTTP/1.1,404', '/a', '404'],
  ['URL,Status Code\n/a,404.0', '/a', '404'],
  ['host:a\treq:"GET /a HTTP/1.1"\tstatus:404', '/a', '404'],
  ['2026-03-02 heroku[router]: at=info path="/a?b=\\"1" status=404', '/a?b="1', '404'],
  ['192.0.2.1|GET /a HTTP/1.1|404|5', '/a', '404'],
  [`${START} "example.com" "GET /a HTTP/1.1" 404 5`, '/a', '404'],
])('%s is a request', async (...[line, target, status, referrer]) => {
  expect(await read(line)).toMatchObject({ unreadable: [] });
  expect((await read(line)).requests).toEqual([{ target, status, referrer }]);
});

test.each([
  `${START} "GET /cut-%u65`,
  `${START} "/only-a-path" 200 5`,
  '2026-03-02 10:00:00 GET /no-fields-line - 200',
  '<a href="/a">',
  '[error] 1#1: open() "/srv/a" failed, request: "GET /a HTTP/1.1"',
  '{"url":"/cut',
  '{"level":"info","message":"started"}',
  '{"url":"not one","status":200}',
])('%s is unreadable', async (line) => {
  expect(await read(line)).toMatchObject({ requests: [], unreadable: [1] });
});

test.each([
  `${START} "GET /a HTTP/1.1" 200 5 "-" "Mozilla/5.0 (KHTML, like Gecko)"`,
  '{"time":"now","url":"/","status":200}',
  'time:now\turi:/a\tua:Mozilla/5.0 (KHTML, like Gecko)',
])('%s is no table, even if the first line is cut', async (line) => {
  const { requests, unreadable } = await read([line.slice(-15), line, line, line].join('\n'));
  expect([requests.length, unreadable]).toEqual([3, [1]]);
});

test.each([
  ['{"logger":"http.log.access.log0","request":{"uri":"/a"}}', 'Caddy refuses'],
  ['{"RequestPath":"/a","DownstreamStatus":200}', 'Traefik refuses'],
  ['{"url":"/a","durationMs":1,"code":"too-long"}', 'only requests with a finding'],
  ['/a,2026-12-01\n/b,2026-12-02', 'add a header row'],
])('%j gets one warning', async (text, warning) => {
  expect((await read(text)).warnings).toEqual([expect.stringContaining(warning)]);
});

test('fields that only some entries have are still read', async () => {
  const { requests } = await read('{"uri":"/a?"}\n{"uri":"/b","request_uri":"/c","referer":"r"}');
  expect(requests).toEqual([{ target: '/a?' }, { target: '/c', referrer: 'r' }]);
});

test('a log of paths alone is no all-clear for queries', async () => {
  const paths = '{"ClientRequestPath":"/a"}\n';
  expect((await read(paths)).warnings).toEqual([expect.stringContaining('without their query')]);
  expect((await read(`${paths}{"path":"/a?b"}`)).warnings).toEqual([]);
});

test("CloudFront's layer of %25 comes off once, and only where it is there", async () => {
  const head = '#Fields: x-edge-location cs-uri-stem cs-uri-query\n';
  const { targets } = await read(
    `${head}X /%2525u65E5 a=%22%25E9%22\nX /a a=%2F100%25\nX /a a=5%25`,
  );
  expect(targets).toEqual(['/%25u65E5?a=%22%E9%22', '/a?a=%2F100%25', '/a?a=5%25']);
});

test.each([
  ['{"a":{"b":"/x"},"url":"/y"}', 'a.b'],
  ['[{"wanted":"GET /x HTTP/1.1"}]', 'wanted'],
  ['url:/y\twanted:/x', 'wanted'],
  ['URL,Redirect URL\n/y,/x', 'redirect url'],
  ['#Fields: cs-uri-stem x-original\n/y /x', 'x-original'],
])('in %j, the URL can be named as %s', async (text, urlField) => {
  expect((await read(text, urlField)).targets).toEqual(['/x']);
});

test.each([
  ['{"when":1,"a":{"b":"/x"}}', ['when', 'a.b']],
  ['when:1\twhat:/x', ['when', 'what']],
  ['Old;New\n/x;/y', ['Old', 'New']],
])('the fields of %j are listed, since none is plainly the URL', async (text, fields) => {
  expect((await read(text)).failure?.split('The fields are: ')[1]).toBe(fields.join(', '));
});

test.each([
  'URL,Last crawled\n"/a,b",2026-12-01\n/c,2026-12-02\n',
  'Last crawled;url\r\n2026-12-01;/a,b\r\n;\r\n\r\n2026-12-02;/c',
  'sep=;\nAddress;Title\n/a,b;"Two\nlines, and ""quotes"""\n/c;5" disk\n',
  'Page\t\t\nSite\thttps://example.com/\t\n\t\t\n Top pages \tQuery\tClicks\n/a,b\tshoes\t1\n/c\thats\t2',
  'クリック数,上位のページ\r1,"/a,b"\r2,/c\r',
  'URL, Date\n"/a,b", 1\nURL, Date\n/c, 2\n',
  'Type,Source,Destination\nlink,/x,"/a,b"\nlink,/y,/c',
  'URL\n/a,b\n/c\n',
  '/a,b\n/c\n',
  '/a,b\nURL\n/c\n',
])('the table or list %j has two URLs', async (text) => {
  expect(await read(text)).toMatchObject({ targets: ['/a,b', '/c'], unreadable: [] });
});

test('a list whose URLs all have a comma is still a list', async () => {
  expect((await read('/map/1,2\n/map/3,4\n')).targets).toEqual(['/map/1,2', '/map/3,4']);
});

test('a row with a cell too many is unreadable, not read in part', async () => {
  expect(await read('URL,Date\n\n/a,b,2026\n/c,2026')).toMatchObject({
    targets: ['/c'],
    unreadable: [3],
  });
});

test.each([
  ['URL,Date\n/a,1\n"/b,2\n/c,3\n', 'line 3 has a quote that is not closed'],
  ['[\n{"url":"/a"},\n{"url":', 'cut short at line 3'],
  ['[\n{"url":"/a"},\n{url}]', 'invalid or cut short at line 3'],
  [`[{"url":"/${'a'.repeat(2 << 20)}"}]`, 'over 1 MiB'],
  ['PK\x03\x04\x14', 'unzip it'],
])('broken file %# names the cause', async (text, message) => {
  expect((await read(text)).failure).toContain(message);
});

const LTSV = 'time:now\tvhost:a.example\treq:GET /s?q=%u6771 HTTP/1.1\tstatus:200';
const HAPROXY = '::1:5 [02/Mar/2026:10:00:00.1] a b/c 0/0/0/1/1 200 49 - - ---- 1/1/0/0/0 0/0';
const HAPROXY_CLF_END = '200 49 "" "" 41018 329 "a" "b" "c" 0 0 0 1 1 ---- 1 1 0 0 0 0 0 "" ""';

test.each([
  [{ properties: { requestUri: '/s', requestQuery: 'q=%u6771' } }],
  [{ requestUri_s: '/s', requestQuery_s: 'q=%u6771' }],
  [{ requestUri: '/s?q=%u6771', requestQuery: 'q=%u6771' }],
  [{ ClientRefererQuery: '?a=1', ClientRequestPath: '/s', ClientRequestQuery: '?q=%u6771' }],
  [{ rawPath: '/s', rawQueryString: 'q=%u6771' }],
  [{ httpRequest: { uri: '/s', args: 'q=%u6771' } }],
  [{ request_uri: '/s', query_string: 'q=%u6771' }],
  [{ path: '/s', sql_query: 'select 1', http_query: 'q=%u6771' }],
])('the query of %j is joined to its path', async (entry) => {
  expect(await read(JSON.stringify(entry))).toMatchObject({
    targets: ['/s?q=%u6771'],
    warnings: [],
  });
});

test('a field that has held a query is not joined to one that a rewrite made', async () => {
  const log = 'request_uri,query_string\n/a?b=1,b=1\n/c,page=c';
  expect((await read(log)).targets).toEqual(['/a?b=1', '/c']);
});

test.each([
  [`${HAPROXY} "GET /s?q=#22%u6771#22 HTTP/1.1"`, '/s?q="%u6771"'],
  [`${HAPROXY} {a.example} "GET /#E6#9D#B1\\x41#2322 HTTP/1.1"`, '/東\\x41#22'],
  [`${HAPROXY} "GET /caf#E9 HTTP/1.1"`, '/caf\uDCE9'],
  [`${START} "GET /5#22 HTTP/1.1" ${HAPROXY_CLF_END}`, '/5"'],
  ['{"uri":"/s?q=#22%u6771#22"}', '/s?q="%u6771"'],
  ['::1|GET /s?q=#22%u6771 HTTP/1.1|200', '/s?q="%u6771'],
  [`${START} "GET /a#FAQ HTTP/1.1" 200 5`, '/a#FAQ'],
  ['/a#22%u6771#22', '/a#22%u6771#22'],
])("HAProxy's escapes are undone, and fragments are kept: %s", async (line, target) => {
  expect((await read(line)).targets).toEqual([target]);
});

describe.each([
  ['Docker', (line) => JSON.stringify({ log: `${line}\n`, stream: 'stdout' })],
  ['Logstash', (message) => JSON.stringify({ path: '/var/log/a', host: 'web.internal', message })],
  ['both', (log) => JSON.stringify({ message: JSON.stringify({ log }) })],
])('a log wrapped by %s', (_, wrap) => {
  test.each([
    LTSV,
    `web-1  | ${LTSV}`,
    'at=info method=GET path="/s?q=%u6771" status=200',
    '#Fields: cs-uri sc-status\n/s?q=%u6771 200',
    '::1|GET /s?q=%u6771 HTTP/1.1|200',
    `${HAPROXY} "GET /s?q=%u6771 HTTP/1.1"`,
    'https://a.example/s?q=%u6771',
  ])('is read as %j is', async (text) => {
    const { entries } = await read(text);
    expect(entries).toMatchObject([{ target: expect.stringContaining('/s?q=%u6771') }]);
    expect(await read(text.split('\n').map(wrap).join('\n'))).toMatchObject({
      entries,
      unreadable: [],
    });
  });
});

test.each([
  [`A.example:443 ${START} "HEAD /a HTTP/1.1" 200 5`, 'HEAD', 'a.example'],
  [`Mar  2 10:00:00 web nginx: a.example ${START} "GET /a HTTP/1.1" 200 5`, 'GET', 'a.example'],
  [`${START} "POST /a HTTP/1.1" 200 5 "https://b.example/" "-"`, 'POST', undefined],
  [`client.example - - [now] "GET /a HTTP/1.1" 200 5`, 'GET', undefined],
  [`192.0.2.9 ${START} "GET /a HTTP/1.1" 200 5`, 'GET', undefined],
  [`b.example ${START} "GET http://u:p@a.example:80/a HTTP/1.1" 200 5`, 'GET', 'a.example'],
  [`${HAPROXY} {a.example} "GET https://a.example/a HTTP/2.0"`, 'GET', 'a.example'],
  [LTSV, 'GET', 'a.example'],
  ['host:192.0.2.1\tmethod:PUT\turi:/a', 'PUT', undefined],
  ['{"request":{"method":"GET","host":"a.example.:443","uri":"/a"}}', 'GET', 'a.example'],
  ['{"host":"10.0.0.4","originalHost":"a.example","requestUri":"/a"}', undefined, 'a.example'],
  [
    '{"url":"/a","upstream":{"host":"b.example"},"client":{"host":"c.example"}}',
    undefined,
    undefined,
  ],
  [
    '#Fields: cs-method cs(Host) x-host-header cs-uri-stem\nGET d.example a.example /a',
    'GET',
    'a.example',
  ],
  ['#Fields: cs-method cs-host cs-uri-stem\nGET a.example /a', 'GET', 'a.example'],
  ['a.example/a', undefined, 'a.example'],
  ['index.php?a=b/c', undefined, undefined],
])('%j has the method %s and the host %s', async (text, method, host) => {
  const [request] = (await read(text)).entries;
  expect([request.method, hostOfRequest(request)]).toEqual([method, host]);
});

test.each([
  `${START} "GET /\\xE6\\x97\\xA5?q=\\x93\\xFA\\x96{ HTTP/1.1" 200 5`,
  `${HAPROXY} "GET /#E6#97#A5?q=#93#FA#96{ HTTP/1.1"`,
  '{"url":"/\xE6\x97\xA5?q=\x93\xFA\x96{","durationMs":0,"code":"malformed-request"}',
])('raw bytes are read back exactly from %j', async (line) => {
  const [target] = (await read(line)).targets;
  expect(bytesOfTarget(target).toString('latin1')).toBe('/\xE6\x97\xA5?q=\x93\xFA\x96{');
  expect(percentEncoded(target)).toBe('/%E6%97%A5?q=%93%FA%96{');
});

const randomBytes = (seed, outputLength) =>
  createHash('shake128', { outputLength }).update(seed).digest();

test.each([
  ['100 random bytes after a slash', (seed) => `/${randomBytes(seed, 100)}`],
  ['300 kB of random bytes', (seed) => `${randomBytes(seed, 300_000)}`],
  ['base64', (seed) => randomBytes(seed, 30_000).toString('base64').replace(/.{76}/g, '$&\n')],
])('a file of %s is no log', async (_, textFor) => {
  for (const seed of 'abcdefgh') {
    expect((await read(textFor(seed))).failure).toMatch(/^f: not an access log/);
  }
});

test('NUL bytes at the start, or a binary request, leave a log readable', async () => {
  const log = `${'\0'.repeat(500)}\n${'\x16\x03\x01'.repeat(50)}\n${START} "GET /a HTTP/1.1" 200 5`;
  expect((await read(log)).targets).toEqual(['/a']);
});

const hexOf = (text) => Buffer.from(text).toString('hex').replace(/../g, '\\x$&');

test.each([
  ['nginx', (field) => field.replace(/["\\]|[^ -~]/g, hexOf)],
  ['Apache', (field) => field.replace(/["\\]/g, '\\$&').replace(/[^ -~]/g, hexOf)],
])('what %s logs is read back as it was sent', async (_, spell) => {
  const pieces = [
    ...'/?=&#-%é "\\\n\r\x1b\u202E\uFFFD',
    '\\x1B',
    '%u65E5',
    ' HTTP/1.1"',
    ' 200 5 "',
  ];
  const anyText = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 30, size: 'max' });
  const property = fc.asyncProperty(anyText, anyText, async (path, from) => {
    const line = `${START} "GET /${spell(path)} HTTP/1.1" 404 5 "r${spell(from)}" "-"`;
    const expected = { target: `/${path}`, status: '404', referrer: `r${from}` };
    expect((await read(line)).requests).toEqual([expected]);
  });
  await fc.assert(property, { seed: 9112, numRuns: 200 });
});

test('only a request with nothing encoded is skipped, and it is still counted', async () => {
  const encoded = ['/caf%C3%A9', '/s%3Fq%3D1', '/caf\\xC3\\xA9', '/café'];
  const lines = [...['/a?b=1', ...encoded].map((target) => [target, '-']), ['/b', '/%u65E5']].map(
    ([target, referrer]) => `${START} "GET ${target} HTTP/1.1" 404 5 "${referrer}" "-"\n`,
  );
  const seen = [];
  const reader = new LogReader({
    skipsUnencoded: true,
    onRequest: ({ target }) => seen.push(target),
  });
  await reader.read({ name: 'f', bytes: () => [Buffer.from(lines.join(''))] });
  expect(seen).toEqual(['/caf%C3%A9', '/s%3Fq%3D1', '/café', '/café', '/b']);
  expect(reader.summary().requests).toBe(6);
});

test("a request is the command's own by its user agent, and not by its URL or referrer", async () => {
  const lineOf = (target, referrer, agent) =>
    `${START} "GET ${target} HTTP/1.1" 404 0 "${referrer}" "${agent}"\n`;
  const page = '/blog/percent-u-redirects';
  const log = [
    lineOf('/%u6771', '-', 'percent-u-redirects'),
    lineOf(`${page}/%u4EAC`, '-', 'curl'),
    lineOf('/%u65E5', `https://a.test${page}`, 'curl'),
  ];
  expect((await read(log.join(''))).targets).toEqual([`${page}/%u4EAC`, '/%u65E5']);
  expect((await read(`${page}\n`)).targets).toEqual([page]);
});
