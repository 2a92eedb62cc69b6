import { createServer } from 'node:http';
import { expect, test, vi } from 'vitest';
import { fileOf, run } from '../cli/support.js';
import { runExample, startExample } from '../support/example.js';
import { listen, send } from '../support/http.js';
import { reservePort } from '../support/ports.js';
import { servePasted } from './pasted-code.js';

test('it honours PORT, and its links and curl lines do what they say', async () => {
  const port = await reservePort();
  const { input: output } = await runExample('demo', port).printed(/stops it/);
  const targets = [...output.matchAll(new RegExp(`:${port}(/[^\\s']*)`, 'g'))];
  const responses = await Promise.all(targets.map(([, target]) => send(port, target)));
  expect(responses.map(({ status }) => status)).toEqual([200, 200, 400, 200, 200, 301, 301, 400]);
  expect(responses[3].json).toEqual({ path: '/wiki/日本', query: { q: '😀' } });
});

test('it shows whatever is typed, and never calls the host in it', async () => {
  const { port } = await startExample('demo');
  const elsewhere = vi.fn();
  const otherPort = await listen(createServer().on('connection', elsewhere));
  const typed = [
    `http://127.0.0.1:${otherPort}/%u65E5`,
    `//127.0.0.1:${otherPort}/%u65E5`,
    `127.0.0.1:${otherPort}/%u65E5`,
    '%',
    '/\\%u65E5',
    '/?__proto__=%u65E5&markup=%3Cb%3E',
    '?',
    '#',
    ' \0\r\n😀',
    '/../%u65E5',
    '%u65E5'.repeat(1500),
  ];
  for (const url of typed) {
    const { status, body } = await send(port, `/?${new URLSearchParams({ url })}`);
    expect([status, body.includes('id="live"')], url).toEqual([200, true]);
  }
  expect(elsewhere).not.toHaveBeenCalled();
});

/** What each button of a page would copy, by the name that the button has for it. */
function copiesIn(page) {
  const buttons = page.matchAll(/data-copy="([^"]*)" aria-label="Copy the ([^"]*)"/g);
  const unescaped = (markup) => markup.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  return Object.fromEntries(Array.from(buttons, ([, text, name]) => [name, unescaped(text)]));
}

test.each([
  ['/wiki/%93%FA%96%7B', '/wiki/日本'],
  ['/s?ie=sjis&q=%93%8C', '/s?ie=utf-8&q=東'],
  ['/%CC%EE%F1%EA%E2%E0?q=%83z%83e%83%8B', '/Москва?q=ホテル'],
  ['/%CC%EE%F1%EA%E2%E0?a[$x]=caf%E9', '/Москва?a[$x]=café'],
  ['/tag/%CD%BC%C6%AC', '/tag/图片'],
  ['/B%25C3%25BCcher', '/Bücher'],
  ['/a%uD83D', '/a\uFFFD'],
  ['/?q=%93%FA%96%7B', '/?q=日本'],
  ['/%u65E5/?q=%D6%D0%CE%C4', '/日/?q=中文'],
  ['/100%25%3F/*?q=caf%E9', '/100%%3F/*?q=café'],
])('the code, the file and the flags that it gives for %s all lead to %s', async (url, text) => {
  const { port } = await startExample('demo');
  const copies = copiesIn((await send(port, `/?${new URLSearchParams({ url })}`)).body);
  const repaired = copies['link with this reading'];
  expect(decodeURI(repaired)).toBe(text);

  const page = repaired.replace(/\?.*/, '');
  for (const [type, code] of [
    ['module', copies.code],
    ['commonjs', copies['CommonJS code']],
  ]) {
    const { headers, body } = await (await servePasted(code, { type, page }))(url);
    expect(headers.location ?? body, code).toBe(repaired);
  }
  const config = ['--config', fileOf(copies['configuration file'], 'percent-u.json')];
  for (const flags of [config, copies.flags?.split(' ') ?? config]) {
    expect(run(['fix', ...flags, url]).stdout).toBe(`${repaired}\n`);
  }
});

test.each([
  ['module', 'Express code'],
  ['commonjs', 'Express code for CommonJS'],
])('the code at the top of the page works in a %s app as it is pasted', async (type, name) => {
  const { port } = await startExample('demo');
  const request = await servePasted(copiesIn((await send(port, '/')).body)[name], { type });
  expect((await request('/wiki/%u65E5')).body).toBe('/wiki/%E6%97%A5');
});

test('a link is read without the quotes or brackets around it', async () => {
  const { port } = await startExample('demo');
  const link = '/wiki/%u65E5_(film)';
  const wrappers = [
    '"_"',
    "'_',",
    '`_`',
    '“_”',
    '<_>',
    '(_)',
    '[_]',
    '"<_>"',
    '[a [b]](_)',
    '![a](<_> "b")',
    '_',
  ];
  for (const url of wrappers.map((wrapper) => wrapper.replace('_', link))) {
    const copies = copiesIn((await send(port, `/?${new URLSearchParams({ url })}`)).body);
    expect(copies['repaired link'], url).toBe('/wiki/%E6%97%A5_(film)');
  }
});

test('it serves the manual and every page that this links to, and nothing else of the clone', async () => {
  const { port } = await startExample('demo');
  const [, start] = /href="([^"]*)">Docs/.exec((await send(port, '/')).body);
  const paths = new Set([start]);
  for (const path of paths) {
    const { status, body } = await send(port, path);
    expect(status, path).toBe(200);
    if (!path.endsWith('.md')) continue;
    expect(body, path).toContain('<h1');
    for (const [, link] of body.matchAll(/(?:href|src)="([^"#:/][^"#:]*)["#]/g)) {
      paths.add(new URL(link, `http://demo${path}`).pathname);
    }
  }
  expect((await send(port, '/manual/docs/missing.md')).status).toBe(404);
  expect(paths.size).toBeGreaterThan(5);
  for (const path of ['/manual', '/manual/', '/manual/docs/']) {
    expect((await send(port, path)).headers.location).toBe(start);
  }
  expect((await send(port, '/manual/nothing')).body).toContain('no such page');
  for (const path of ['/manual/package.json', '/manual/docs/../package.json']) {
    expect((await send(port, path)).body).not.toContain('"dependencies"');
  }
});
