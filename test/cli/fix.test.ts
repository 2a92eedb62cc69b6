import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { COMMAND, start } from '../support/programs.js';
import { cutGzip, expectOneLine, fileOf, run, SAVED_AS, UNSAFE_ON_A_TERMINAL } from './support.js';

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

test.each(SAVED_AS)('a file saved as %s keeps that form', (_, save) => {
  const { status, bytes } = run(['fix', '--file', fileOf(save(OLD.repeat(2000)))]);
  expect([status, bytes.equals(save(NEW.repeat(2000)))]).toEqual([0, true]);
});

test.each([
  [['--charset', 'Shift_JIS'], '/%83z', '/%E3%83%9B'],
  [['--stray-percent'], '/100%', '/100%25'],
  [['--lone-surrogate', 'replace'], '/%uD83D', '/%EF%BF%BD'],
  [['--plus', 'literal'], '?C++%u00e9', '?C%2B%2B%C3%A9'],
  [['--double-encoded'], '/%25u00e9', '/%C3%A9'],
  [['--drop-truncated'], '?q=%u00e9%u0', '?q=%C3%A9'],
  [
    ['--ignore-param', 'a', '--ignore-param', 'b'],
    '?a=%u00e9&b=%u00e9&%u00e9',
    '?a=%u00e9&b=%u00e9&%C3%A9',
  ],
  [['--max-length', '6'], '/%u00e9', '/%u00e9'],
])('it takes %j', (flags, url, expected) => {
  expect(run(['fix', ...flags, url]).stdout).toBe(`${expected}\n`);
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

test('a line over 1 MiB is copied through and named', () => {
  const long = `/%u65E5${'a'.repeat(3 << 20)}\n`;
  const result = run(['fix'], OLD + long + OLD);
  expect(result.stdout === NEW + long + NEW).toBe(true);
  expectOneLine(result, 1, 'line 4: the line is over 1 MiB long');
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

test.each([
  ['/caf%E9', [], '/caf%E9', 'no charset is set'],
  ['/%u65E5?q=%D6%D0%CE%C4', [], '/%u65E5?q=%D6%D0%CE%C4', 'no charset is set'],
  ['/t?k=%8F%01', ['--ignore-param', 'k'], '/t?k=%8F%01', ''],
  ['/?q=%u0025u65E5', ['--double-encoded'], '/?q=%E6%97%A5', ''],
])('%s with %j gets one answer as an argument, in a list and in a table', (url, flags, to, why) => {
  const files = ['a.txt', 'a.csv'].map((name) => ['--file', fileOf(`${url}\n`, name)]);
  for (const input of [[url], ...files]) {
    const { status, stdout, stderr } = run(['fix', ...flags, ...input]);
    expect([status, stdout]).toEqual([why ? 1 : 0, `${to}\n`]);
    expect(stderr).toEqual(why && expect.stringContaining(why));
    expect(run(['fix', '--check', ...flags, ...input]).status).toBe(why || to !== url ? 1 : 0);
  }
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

test.each([
  ['/B%25C3%25BCcher', '--garbled', '/Bücher'],
  ['/caf%C3%83%C2%A9', '--garbled', '/café'],
  ['/tag/%D0%A1%CB%B5', '--charset gbk --garbled', '/tag/小说'],
  ['/blog/%E6%97%A5%E6%9C%AC%E8', '--garbled', '/blog/日本'],
])('without the option, %s gets the flags %s and the text %s', (link, flags, text) => {
  const { stdout, stderr } = run(['fix', '--explain', link]);
  expect(/try +(.*)\n.*\n.*\n +text +(.*)/.exec(stdout).slice(1)).toEqual([flags, text]);
  expect(stdout).not.toContain('nothing to repair');
  expect(stderr).toContain(flags);
  expect(run(['fix', ...flags.split(' '), link]).stdout).toBe(`${encodeURI(text)}\n`);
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

test('a line of code is copied and named, and a URL with the same punctuation is repaired', () => {
  const code = [
    '.a{width:100%;background:url(/img/%u6771.png)}',
    "unescape('%u6771')",
    "location.href='/wiki/%u6771';",
    "(1,'/wiki/%u6771','10%'),",
    '[Tokyo](/wiki/%u6771)',
    'background:URL(%u6771.png);',
    '/*%u6771*/',
    "javascript:go('%u6771')",
  ].join('\n');
  const urls = [
    '/wiki/%u6771_(film)',
    '%u6771_(film)',
    "/odata/Items('%u6771')",
    "example.com:8080/Items('%u6771')",
    "view.aspx?List={1A-2B}&q='%u6771'",
    'q=%u6771&ids[]=1',
  ].join('\n');
  const { status, stdout, stderr } = run(['fix'], `${code}\n${urls}`);
  expect([status, stdout]).toEqual([1, `${code}\n${urls.replaceAll('%u6771', '%E6%9D%B1')}`]);
  expect(stderr.match(/line \d+: not one URL/g)).toHaveLength(8);
});

test('a stray % that is changed in a list is named, and is no failure', () => {
  const result = run(['fix'], '/%u6771\n/ja/wiki/%u6771,Tokyo,10%\n');
  expect(result.stdout).toBe('/%E6%9D%B1\n/ja/wiki/%E6%9D%B1,Tokyo,10%25\n');
  expectOneLine(result, 0, 'line 2: a stray % was changed to %25');
});

describe('--file on a document', () => {
  const repair = (text) => text.replaceAll('%u6771', '%E6%9D%B1');

  test.each([
    ['links.CSV', '/ja/wiki/%u6771,Tokyo,10%\r\nhttps://other.example/%u6771,"a,b",5%\r\n'],
    ['style.css', '.a{width:100%;background:url(/img/%u6771.png)}'],
    ['page.html', '<td width=100%><a href="//other.example/?a=%u6771&amp;b">50%</a>'],
  ])('changes only the links of %s, on any host', (name, text) => {
    const expected = { status: 0, stdout: repair(text), stderr: '' };
    expect(run(['fix', '--file', fileOf(text, name)])).toEqual(expected);
  });

  test('streams a table, and copies the rest of it from a fault on', () => {
    const rows = '/%u6771,a;b;c;d,10%\n'.repeat(10_000);
    const text = `sep=,\n${rows}"broken"x,/%u6771\n${rows}`;
    const result = run(['fix', '--file', fileOf(text, 'a.csv')]);
    expectOneLine(result, 1, 'not valid CSV at line 10002, column 1');
    const firstKept = Number(/nothing from line (\d+) on was repaired/.exec(result.stderr)[1]);
    const lines = text
      .split('\n')
      .map((line, index) => (index + 1 < firstKept ? repair(line) : line));
    expect(result.stdout === lines.join('\n')).toBe(true);
  });

  test('reads gzip, and has --check and --explain', () => {
    const file = fileOf(
      gzipSync('<urlset>\n<url><loc>https://a.example/%u6771</loc></url></urlset>'),
      'map.xml.gz',
    );
    const result = run(['fix', '--check', '--explain', '--file', file]);
    expectOneLine(result, 1, 'line 2, column 11: needs repair');
    expect(result.stdout).toContain('text      https://a.example/東');
  });

  test('names what it leaves, and copies a malformed file whole', () => {
    const page = '<a href="/%u002F">x</a>\n<script>unescape("%u6771")</script>';
    expect(run(['fix', '--file', fileOf(page, 'a.html')])).toEqual({
      status: 1,
      stdout: page,
      stderr: expect.stringMatching(/line 1, column 10: refused.*\n.*line 2.*not in a link/),
    });
    const broken = '{"url": "/%u6771"';
    const result = run(['fix', '--file', fileOf(broken, 'a.json')]);
    expect(result.stdout).toBe(broken);
    expectOneLine(result, 1, 'not valid JSON');
  });
});
