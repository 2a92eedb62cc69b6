import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createNormalizer, normalizeUrl } from 'percent-u';
import { charset } from 'percent-u/charsets';
import { loadConfig } from 'percent-u/config';
import { percentU } from 'percent-u/fetch';
import { describe, expect, test } from 'vitest';
import { expectOneLine, fileOf, run, UNSAFE_ON_A_TERMINAL } from '../cli/support.js';
import { serveSnippet, snippet } from '../docs/snippets.js';
import { project } from '../register/support.js';
import { findProgram, ROOT, scratchFolder, start } from '../support/programs.js';

const SJIS = '%93%8C%8B%9E%93s';
const CP1251 = '%CC%EE%F1%EA%E2%E0';

/** Users store these files, so this one, which has every key, must never be edited or stop working. */
const STORED = join(ROOT, 'test/config/version-1.json');

const configOf = (content) => fileOf(content, 'percent-u.json');
const load = (configuration) => loadConfig(configOf(JSON.stringify(configuration)));

async function redirectOf(options, target) {
  const handler = percentU(() => new Response(null, { status: 204 }), options);
  const { status, headers } = await handler(new Request(`http://example.test${target}`));
  return [status, decodeURIComponent(headers.get('location') ?? '')];
}

describe.each([
  ['as it is', (text) => text],
  ['with a BOM', (text) => `\uFEFF${text}`],
  ['with CRLF', (text) => text.replaceAll('\n', '\r\n')],
])('a file of the first version, %s', (_, save) => {
  test.each([
    ['/caf%E9?sig=%E9a', '/café?sig=%E9a'],
    [`/ja/${SJIS}`, '/ja/東京都'],
    [`/ru/${CP1251}`, '/ru/Москва'],
    ['/zh/%D6%D0%CE%C4', '/zh/中文'],
    ['/ja?wd=%D6%D0%CE%C4', '/ja?wd=中文'],
    [`/any/${SJIS}`, '/any/東京都'],
    ['/docs?file=%25u65E5', '/docs?file=日'],
    [`/?ie=sjis&q=${SJIS}`, '/?ie=utf-8&q=東京都'],
    ['/%uD83D?q=%u65E5%u67', '/\uFFFD?q=日'],
  ])('redirects %s', async (target, text) => {
    const options = loadConfig(configOf(save(readFileSync(STORED, 'utf8'))));
    const handler = percentU(() => new Response(), options);
    const { status, headers } = await handler(new Request(`http://example.test${target}`));
    const expected = `/app${text.replace(/[^\0-\x7F]+/g, encodeURIComponent)}`;
    expect([status, headers.get('location')]).toEqual([302, expected]);
    expect(options).toMatchObject({ maxLength: 4096, forms: true, cookies: ['city'] });
  });
});

test('the file and the app in the docs work together', async () => {
  const file = configOf(snippet('The configuration file', 'json'));
  const send = await serveSnippet(snippet('Rolling out').replace('percent-u.json', file));
  const { status, headers } = await send('/wiki/caf%E9?wd=%D6%D0%CE%C4');
  expect([status, decodeURI(headers.location)]).toEqual([301, '/wiki/café?wd=中文']);
  expect((await send(headers.location)).json).toEqual({ title: 'café' });
});

test('charsetParams works on its own, and converts nothing that declares no charset', async () => {
  const options = load({ charsetParams: ['ie'], mode: 'redirect' });
  expect(await redirectOf(options, `/?ie=sjis&q=${SJIS}`)).toEqual([301, '/?ie=utf-8&q=東京都']);
  expect(await redirectOf(options, `/?q=${SJIS}`)).toEqual([204, '']);
});

test('charsetParams works beside the built-in charset', () => {
  const options = load({ charset: 'latin1', overrides: [{ path: '/s', charsetParams: ['ie'] }] });
  expect(decodeURI(normalizeUrl(`/s/%E9?ie=sjis&q=${SJIS}`, options))).toBe(
    '/s/é?ie=utf-8&q=東京都',
  );
});

test('an empty object sets nothing, and a file URL is a path', () => {
  expect(loadConfig(pathToFileURL(configOf('{}')))).toEqual({});
});

test.each(
  [
    ['', ':1:1: the configuration is not valid JSON: it is empty'],
    ['{\r"forms": true', ':2:14: the configuration is not valid JSON: it ends too early'],
    [
      '{ “mode”: 1 }',
      ":1:3: the configuration is not valid JSON: unexpected '“'; keys and text need",
    ],
    ['{ "charset": "gbk }', ':1:14: the configuration is not valid JSON: unexpected end of string'],
    ['{ "redirectPrefix": "\\a" }', ':1:21: the configuration is not valid JSON: invalid escape'],
    ['{ "maxLength": 01 }', ":1:17: the configuration is not valid JSON: unexpected '1'"],
    ['{"overrides": [{"path": "/a", "p\\u0061th": "/b"}]}', ':1:31: the key "path" is given twice'],
    [
      '{\n  "charset": "gbk",\n}',
      ":3:1: the configuration is not valid JSON: unexpected '}'; look for an extra or missing comma",
    ],
    [
      '{ "plus": "keep" "forms": true }',
      `:1:18: the configuration is not valid JSON: unexpected '"'; look`,
    ],
    [
      '{\r\n  // old site\r\n}',
      ':2:3: the configuration is not valid JSON: it cannot have comments',
    ],
    ['[]', ':1:1: options must be an object, not an array'],
    ['{\n  "charst": "gbk"\n}', ':2:3: unknown option "charst"; the options are charset, '],
    ['{ "__proto__": { "mode": "reject" } }', ':1:3: unknown option "__proto__"'],
    ['{ "onLegacy": "log" }', ':1:3: unknown option "onLegacy"'],
    ['{ "\\u001b[2J": 1 }', ':1:3: unknown option "\\u001b[2J"'],
    [
      '{ "mode": "fix" }',
      ':1:3: option mode takes "rewrite", "redirect", "reject", "report", "fallback" or "auto"; got',
    ],
    ['{ "charset": "klingon" }', ':1:3: unknown charset label "klingon"'],
    ['{ "charset": 932 }', ':1:3: option charset takes a label such as "shift_jis", a list'],
    ['{ "charset": [] }', ':1:3: option charset takes a label such as "shift_jis", a list'],
    ['{ "plus": "keep", "plus": "space" }', ':1:19: the key "plus" is given twice'],
    ['{"overrides": [\n{"path": "/a"},\n{"charset": "gbk"}]}', ':3:1: overrides[1] needs a host'],
    [
      '{"overrides": [\n{"path": "/a", "pluss": 1}]}',
      ':2:16: unknown option "pluss" in overrides[0]',
    ],
    ['{"overrides": [\n{"path": "/a", "charset": "x"}]}', ':2:16: unknown charset label "x"'],
    [`${'['.repeat(100_000)}`, ': the configuration is not valid JSON: it is nested too deeply'],
    [' '.repeat(2 ** 20 + 1), ': a configuration may be up to 1 MiB long'],
    [
      Buffer.from('\uFEFF{}', 'utf16le'),
      ': cannot read the configuration: it is not saved as UTF-8',
    ],
  ].map(([content, message]) => [message, content]),
)('the error %s', (message, content) => {
  const file = configOf(content);
  expect(() => loadConfig(file)).toThrow(`percent-u: ${file}${message}`);
  expect(() => loadConfig(file)).not.toThrow(UNSAFE_ON_A_TERMINAL);
});

test('a missing file and a folder are named, and a file descriptor is not read', () => {
  const folder = scratchFolder();
  const file = join(folder, 'gone.json');
  expect(() => loadConfig(file)).toThrow(`${file}: cannot read the configuration: no such file`);
  expect(() => loadConfig(folder)).toThrow(`${folder}: cannot read the configuration: `);
  expect(() => loadConfig(0)).toThrow(
    'loadConfig takes the path of a file, or the settings as a plain object; got 0',
  );
});

test('a file of 900 MB and a device with no end are refused', () => {
  const file = configOf('');
  truncateSync(file, 900e6);
  for (const source of [file, '/dev/zero']) {
    expect(() => loadConfig(source)).toThrow(`${source}: a configuration may be up to 1 MiB long`);
  }
});

test('createNormalizer takes what a file with adapter options gives', () => {
  const { normalizeUrl } = createNormalizer(loadConfig(STORED));
  expect(decodeURI(normalizeUrl(`/ja/${SJIS}`))).toBe('/ja/東京都');
});

describe('settings as an object', () => {
  const SETTINGS = {
    charset: ['shift_jis', 'euc-jp'],
    mode: 'redirect',
    overrides: [
      { path: '/webhooks', mode: 'report' },
      { host: '*.test', path: '/ru', charset: 'windows-1251', redirectStatus: 302 },
    ],
  };

  test.each([
    [`/${SJIS}`, [307, '/東京都']],
    [`/webhooks/${SJIS}`, [204, '']],
    [`/ru/${CP1251}`, [302, '/ru/Москва']],
  ])('treat %s as the same settings in a file do', async (target, expected) => {
    expect(await redirectOf(loadConfig(SETTINGS), target)).toEqual(expected);
    expect(await redirectOf(load(SETTINGS), target)).toEqual(expected);
  });

  test('are not changed', () => {
    const given = structuredClone(SETTINGS);
    loadConfig(given);
    expect(given).toEqual(SETTINGS);
  });

  test('may hold a charset that is made already, and so may be loaded twice', () => {
    const options = loadConfig(loadConfig({ charset: charset('shift_jis') }));
    expect(decodeURI(normalizeUrl(`/${SJIS}`, options))).toBe('/東京都');
  });

  test.each([
    [{ charst: 'gbk' }, 'unknown option "charst"'],
    [{ overrides: [{ path: '/a', charset: 'klingon' }] }, 'unknown charset label "klingon"'],
    [{ overrides: [{ path: '/jp/*' }] }, 'Write "/jp"'],
    [{ overrides: [null] }, 'overrides[0] must be an object, not null'],
    [Promise.resolve({}), 'the settings as a plain object; got an object'],
    [['gbk'], 'the settings as a plain object; got an array'],
    [undefined, 'the settings as a plain object; got undefined'],
  ])('%j is refused', (settings, message) => {
    expect(() => loadConfig(settings)).toThrow(TypeError);
    expect(() => loadConfig(settings)).toThrow(message);
  });
});

describe.each([
  ['bun', ['--no-install']],
  ['deno', ['run', '--allow-read', '--no-lock', '--no-config', '--node-modules-dir=manual']],
])('in %s', (name, args) => {
  const program = findProgram(name, `npm install --global ${name}`);

  test.skipIf(!program)('a file is loaded, and a missing or broken one is named', async () => {
    const cwd = project({
      'package.json': {},
      'good.json': { charset: ['shift_jis', 'euc-jp'] },
      'bad.json': '{ "mode": }',
      'app.mjs': `import { normalizeUrl } from 'percent-u';
        import { loadConfig } from 'percent-u/config';
        for (const file of ['good.json', 'gone.json', 'bad.json']) {
          try {
            console.log(decodeURI(normalizeUrl('/${SJIS}', loadConfig(file))));
          } catch (error) {
            console.log(error.message);
          }
        }`,
    });
    const env = { DENO_NO_UPDATE_CHECK: '1' };
    const { stdout, stderr } = await start(program, [...args, 'app.mjs'], { cwd, env }).exited;
    expect(stdout.split('\n'), stderr).toEqual([
      '/東京都',
      expect.stringMatching(/gone.json: cannot read the configuration: no such file/i),
      expect.stringContaining('bad.json:1:11: the configuration is not valid JSON'),
      '',
    ]);
  });
});

describe('on the command line', () => {
  const fix = (...args) => decodeURI(run(['fix', ...args]).stdout.trim());

  test('flags win over the file, whose other settings stay', () => {
    const url = `/${CP1251}?wd=%D6%D0%CE%C4`;
    expect(fix('--config', STORED, '--charset', 'cp1251', url)).toBe('/Москва?wd=中文');
  });

  test.each(['auto', 'shift_jis,windows-1251'])('--charset %s detects', (labels) => {
    expect(fix('--charset', labels, `/${CP1251}/${SJIS}`)).toBe('/Москва/東京都');
  });

  test.each([
    ['fix', '/'],
    ['scan'],
    ['check', '.'],
    ['proxy', '--upstream', 'http://127.0.0.1:1'],
  ])('%s stops at a wrong file, and names the place', (...args) => {
    const file = configOf('{\n  "charst": "gbk"\n}');
    expectOneLine(run([...args, '--config', file]), 2, `${file}:2:3: unknown option "charst"`);
  });
});
