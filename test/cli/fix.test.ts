import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { COMMAND, start } from '../support/programs.js';
import { cutGzip, expectOneLine, fileOf, run, UNSAFE_ON_A_TERMINAL } from './support.js';

const OLD = 'https://example.com/%u65E5?q=%uD83D%uDE00#%u65E5\n/good%3a?x=%c3%a9\n/café/%u672C\n';
const NEW =
  'https://example.com/%E6%97%A5?q=%F0%9F%98%80#%u65E5\n/good%3a?x=%c3%a9\n/café/%E6%9C%AC\n';

test('it repairs its arguments, or else standard input', () => {
  const expected = { status: 0, stdout: NEW, stderr: '' };
  expect(run(['fix', ...OLD.trim().split('\n')], '/unread')).toEqual(expected);
  expect(run(['fix'], OLD)).toEqual(expected);
  expect(run(['fix'], gzipSync(OLD))).toEqual(expected);
  expect(run(['fix'], '')).toEqual({ ...expected, stdout: '' });
});

test('a file keeps its encoding and its line ends', () => {
  const save = (text) =>
    Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n').repeat(2000)}`, 'utf16le');
  const { status, bytes } = run(['fix', '--file', fileOf(save(OLD))]);
  expect([status, bytes.equals(save(NEW))]).toEqual([0, true]);
});

test('it takes the flags of the repair options', () => {
  const flags = [
    ...['--charset', 'Shift_JIS', '--stray-percent', '--lone-surrogate', 'replace'],
    ...['--plus', 'literal', '--double-encoded', '--drop-truncated', '--max-length', '60'],
    ...['--ignore-param', 'a', '--ignore-param', 'b'],
  ];
  const long = `/${'%u00e9'.repeat(11)}`;
  const repairs = {
    '/%83z': '/%E3%83%9B',
    '/100%': '/100%25',
    '/%uD83D': '/%EF%BF%BD',
    '?C++%u00e9': '?C%2B%2B%C3%A9',
    '/%25u00e9': '/%C3%A9',
    '?q=%u00e9%u0': '?q=%C3%A9',
    '?a=%u00e9&b=%u00e9&%u00e9': '?a=%u00e9&b=%u00e9&%C3%A9',
    [long]: long,
  };
  const { stdout } = run(['fix', ...flags, ...Object.keys(repairs)]);
  expect(stdout.trim().split('\n')).toEqual(Object.values(repairs));
});

test('one --config repairs 69 of the 70 old links of the sample site, and none wrongly', () => {
  const configuration = {
    charsetParams: ['ie', '_charset_'],
    overrides: [
      { path: '/ja', charset: 'shift_jis' },
      { path: '/ru', charset: 'windows-1251' },
      { path: '/zh', charset: 'gbk' },
      { path: '/fr', charset: 'windows-1252' },
    ],
  };
  const links = readFileSync(new URL('../samples/site.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const file = fileOf(JSON.stringify(configuration), 'percent-u.json');
  const { status, stdout } = run(['fix', '--config', file], links.map(({ url }) => url).join('\n'));
  // This one is GBK that is also valid UTF-8, so it has to stay.
  const kept = '/zh/tag/%D1%A7%D0%A3';
  const expected = links.map(({ url, text }) => (url === kept ? url : encodeURI(text)));
  expect([status, stdout.split('\n')]).toEqual([0, expected]);
  expect(links.filter(({ url }, index) => url !== expected[index])).toHaveLength(69);
});

test('what is refused, or is not one URL, is copied and named with its line', () => {
  const kept = '\r\n/%u002F\r\n<a href="/%u65E5">\r\n/%u65E5 /new;\r\n{"plain": "100%"}\r\n';
  const { status, stdout, stderr } = run(['fix'], `${kept}/%u65E5`);
  expect([status, stdout]).toEqual([1, `${kept}/%E6%97%A5`]);
  expect(stderr.trim().split('\n')).toEqual([
    expect.stringMatching(/line 2: refused as ambiguous-path.*\/%u002F$/),
    expect.stringContaining('line 3: not one URL'),
    expect.stringContaining('line 4: not one URL'),
  ]);
});

test('a line is written as soon as it is whole', async () => {
  const { child, printed, exited } = start(process.execPath, [COMMAND, 'fix']);
  child.stdin.write('/%u65E5\n/%u67');
  await printed(/^\/%E6%97%A5\n$/);
  child.stdin.end('2C');
  expect((await exited).stdout).toBe('/%E6%97%A5\n/%E6%9C%AC');
});

test('a cut gzip is named, after all that could be read', () => {
  const list = Array.from({ length: 500 }, (_, index) => `/${index}\n`).join('');
  const result = run(['fix'], cutGzip(list));
  expectOneLine(result, 1, 'the gzip data is cut short');
  expect([list.startsWith(result.stdout), result.stdout.includes('/400\n')]).toEqual([true, true]);
});

test('--check writes nothing, and exits 1 only if a repair is due', () => {
  expect(run(['fix', '--check'], NEW)).toEqual({ status: 0, stdout: '', stderr: '' });
  expect(run(['fix', '--check'], OLD)).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^.*line 1: needs repair.*\n.*line 3: needs repair.*\n$/),
  });
});

test('--explain shows the findings, the changes, the text and the flags to try', () => {
  const urls = ['/caf%E9%u2615', '/a%20b', '/s?q=%93%FA%96%7B', "unescape('%u6771')"];
  expect(run(['fix', '--explain', ...urls]).stdout.split(/\n(?=\S)/)).toEqual([
    `/caf%E9%u2615
  finding   latin1: Latin-1 bytes, as escape() writes é
  finding   percent-u: a %uHHHH escape
  change    %E9 -> %C3%A9: Latin-1, as escape() writes characters up to U+00FF
  change    %u2615 -> %E2%98%95: the %u notation of escape() and old .NET
  repaired  /caf%C3%A9%E2%98%95
  text      /café☕`,
    '/a%20b\n  kept      nothing to repair\n  text      /a b',
    expect.stringMatching(
      /older charset.*\n {2}try +--charset shift_jis\n.*\n.*\n +text +\/s\?q=日本/,
    ),
    expect.stringMatching(/kept +This is not one URL/),
  ]);
});

test('a link is not written under a label that would contradict it', () => {
  const link = '/s?q=%D6%D0%CE%C4&charset=gbk';
  const kept = run(['fix', '--charset', 'gbk', link]);
  expectOneLine(kept, 1, '--charset-param charset');
  expect(kept.stdout).toBe(`${link}\n`);

  const { stdout } = run(['fix', '--explain', '--charset', 'gbk', link]);
  expect(stdout.match(/^ {2}(?:try|repaired) .*/gm)).toEqual([
    '  try       --charset-param charset',
  ]);
  expect(run(['fix', '--charset', 'gbk', '--charset-param', 'charset', link])).toEqual({
    status: 0,
    stdout: '/s?q=%E4%B8%AD%E6%96%87&charset=utf-8\n',
    stderr: '',
  });
});

test('a garbled link gets a warning with its text, and flags that repair it', () => {
  const links = {
    '/Doc.aspx?file=%25u8cc7%25u6599.pptx': ['--garbled', '/Doc.aspx?file=資料.pptx'],
    '/B%25C3%25BCcher': ['--garbled', '/Bücher'],
    '/caf%C3%83%C2%A9': ['--garbled', '/café'],
    '/tag/%D0%A1%CB%B5': ['--charset gbk --garbled', '/tag/小说'],
    '/blog/%E6%97%A5%E6%9C%AC%E8': ['--garbled', '/blog/日本'],
  };
  const { stdout, stderr } = run(['fix', '--explain', ...Object.keys(links)]);
  const firstTries = stdout
    .split(/\n(?=\S)/)
    .map((paragraph) => /try +(.*)\n.*\n.*\n +text +(.*)/.exec(paragraph).slice(1));
  const expected = Object.values(links);
  expect(firstTries).toEqual(expected);
  expect(stdout).not.toContain('nothing to repair');
  expect(stderr.trim().split('\n')).toEqual(
    expected.map(([flags]) => expect.stringContaining(flags)),
  );
  expect(run(['fix', '--charset', 'gbk', '--garbled', ...Object.keys(links)]).stdout).toBe(
    expected.map(([, text]) => `${encodeURI(text)}\n`).join(''),
  );
});

test('--explain tells of a repair that only the page makes necessary', () => {
  const page = Buffer.from('<meta charset=windows-1252><a href="/s?q=café">x</a>', 'latin1');
  const flags = ['--explain', '--charset', 'windows-1252'];
  expect(run(['fix', ...flags, '--file', fileOf(page, 'a.html')]).stdout).toBe(
    '/s?q=café\n  repaired  /s?q=caf%C3%A9\n  text      /s?q=café\n',
  );
});

test('the flags that --explain suggests give the repair that it shows', () => {
  const url = '/%uD83D?ie=sjis&q=%93%8C%8B%9E&next=%25u65E5';
  const { stdout } = run(['fix', '--explain', '--max-length', '9', url]);
  const [, flags, repaired] = /try +(.*)\n.*\n +repaired +(.*\n)/.exec(stdout);
  expect(repaired).toBe('/%EF%BF%BD?ie=utf-8&q=%E6%9D%B1%E4%BA%AC&next=%E6%97%A5\n');
  expect(run(['fix', ...flags.split(' '), url]).stdout).toBe(repaired);
});

test('explanations and complaints hold no control or bidirectional character', () => {
  const { stdout, stderr } = run(['fix', '--explain'], '/?%u001B%u202E%u009B\n/\x1b\u202E%u002F');
  expect(stdout + stderr).not.toMatch(UNSAFE_ON_A_TERMINAL);
  expect(stdout).toContain('\\u001b\\u202e\\u009b');
});

test('a list is never passed over in silence', () => {
  const list = fileOf(OLD);
  expect(run(['fix', '--check', list]).stderr).toContain('use --file');
  expectOneLine(run(['fix', '--file', list, '/a']), 2, '--file');
  expectOneLine(run(['fix', '--file', list, '--file', list]), 2, '--file');
});

test('an argument that names a file or a folder points to check, and does not pass --check', () => {
  const path = relative('.', fileOf(OLD, 'page%20one.html'));
  for (const argument of ['.', path]) {
    expectOneLine(run(['fix', '--check', argument]), 1, 'use "percent-u check"');
  }
  expectOneLine(run(['fix', '.']), 0, '. is a folder');
  expect(run(['fix', '--check', '/'])).toEqual({ status: 0, stdout: '', stderr: '' });
});

test('--check and --explain read a document, and give the line and the column', () => {
  const page = '<a href="/%u002F">\n<a href="//a.test/%u6771"><script>unescape("%u6771")</script>';
  expect(run(['fix', '--check', '--explain', '--file', fileOf(page, 'a.html')])).toEqual({
    status: 1,
    stdout: expect.stringContaining('text      //a.test/東'),
    stderr: expect.stringMatching(
      /line 1, column 10: refused.*\n.*line 2, column 10: needs repair.*\n.*line 2.*not in a link/,
    ),
  });
});
