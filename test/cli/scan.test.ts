import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { createNormalizer } from 'percent-u';
import { loadConfig } from 'percent-u/config';
import { expect, test } from 'vitest';
import { HOST, send } from '../support/http.js';
import { nginx, startNginx } from '../support/nginx.js';
import { reservePort } from '../support/ports.js';
import { COMMAND, findProgram, scratchFolder, start } from '../support/programs.js';
import { cutGzip, expectOneLine, fileOf, run, SAVED_AS, UNSAFE_ON_A_TERMINAL } from './support.js';

const entry = (target, status = 200, referrer = '-') =>
  `192.0.2.1 - - [02/Mar/2026:10:00:00 +0000] "GET ${target} HTTP/1.1" ${status} 5 "${referrer}" "café"\n`;

const LOG = [
  entry('/', 200, 'https://old.example/%u65E5'),
  entry('/wiki/%u65E5', 400, 'https://old.example/'),
  entry('/wiki/%u65E5', 400, 'https://old.example/'),
  entry('/?q=caf%E9%u2615'),
  entry('/%uD83D', 404),
  entry('/?w=100%'),
  entry('/?q=%25u65E5'),
  entry('/?q=%93%FA%96%7B'),
].join('');

const scan = (args, input) => JSON.parse(run(['scan', '--json', ...args], input).stdout);

const SUMMARY = {
  requests: 8,
  oldLinks: 6,
  legacy: 4,
  repaired: 3,
  refused: 1,
  notUtf8: 1,
  legacyReferrers: 1,
  unparsed: 0,
  findings: { 'percent-u': 4, latin1: 1, 'lone-surrogate': 1 },
  statuses: { 200: 1, 400: 2, 404: 1 },
  refusals: { 'lone-surrogate': 1 },
  topReferrers: { approximate: false, entries: [{ url: 'https://old.example/', requests: 2 }] },
  advice: ['--garbled', '--lone-surrogate replace', '--stray-percent'].map((flag) => ({
    flag,
    requests: 1,
  })),
  warnings: [],
};

test('a log gives the same summary however it is saved, plain or gzip', () => {
  expect(scan([], LOG)).toMatchObject(SUMMARY);
  const saved = SAVED_AS.flatMap(([, save]) => [save(LOG), gzipSync(save(LOG))]);
  expect(scan(saved.map((bytes) => fileOf(bytes)))).toEqual(scan([], LOG.repeat(saved.length)));
});

test('the report says what a person needs to act on', () => {
  const { status, stdout, stderr } = run(['scan'], `${LOG}# a comment\nno entry\n`);
  expect([status, stderr]).toEqual([0, '']);
  for (const part of [
    'Read 8 requests, 6 (75%) with an old link.\npercent-u would repair 3 and refuse 1.',
    'got:\n  2  400\n',
    'Would be refused:\n  1  lone-surrogate',
    'Top URLs:\n  2  /wiki/%u65E5\n',
    'Top referrers:\n  2  https://old.example/\n',
    '  1  --garbled\n',
    'Not UTF-8: 1 request',
    'Old links as referrers: 1 request',
    'Could not read 1 line:\n  standard input:10: no entry',
  ]) {
    expect(stdout).toContain(part);
  }
  expect(stdout).toMatch(/\?q= +shift_jis +日本\n/);
  expect(run(['scan'], entry('/a%20b')).stdout).toContain('do not need percent-u');
});

test('each flag that it advises repairs as many requests as it says', () => {
  const { advice, charsets, repaired } = scan([], LOG + entry('/?q=%83z') + entry('/50%'));
  expect(charsets[0]).toEqual({
    flag: '--charset shift_jis',
    requests: 2,
    samples: ['日本', 'ホ'],
  });
  for (const { flag, requests } of [...advice, ...charsets.slice(0, 2)]) {
    const again = scan(flag.split(' '), LOG + entry('/?q=%83z') + entry('/50%'));
    expect(again.repaired, flag).toBe(repaired + requests);
    expect(again.advice.map((item) => item.flag)).not.toContain(flag);
  }
});

test.skipIf(!nginx)('it reads a log that nginx wrote', async () => {
  const port = await reservePort();
  const server = await startNginx(port, `server { listen ${HOST}:${port}; return 200; }`);
  const headers = { referer: 'https://old.example/"a"/%u672C' };
  for (const target of ['/', '/%u65E5', '/?q="\\\xE6\x97\xA5%u65E5', '/?q=\xE9', '/?q=%93%FA']) {
    await send(port, target, { headers });
  }
  server.child.kill('SIGQUIT');
  await server.exited;
  expect(scan([join(server.folder, 'access.log')])).toMatchObject({
    requests: 5,
    legacy: 2,
    notUtf8: 2,
    unparsed: 0,
    statuses: { 200: 1, 400: 1 },
    topUrls: { entries: [{ url: '/%u65E5' }, { url: '/?q="\\%E6%97%A5%u65E5' }] },
    topReferrers: { entries: [{ url: headers.referer, requests: 1 }] },
  });
});

test("it follows IIS's changing #Fields, and warns that cs-uri-stem can hide paths", () => {
  const log = `#Software: Microsoft Internet Information Services 10.0
#Fields: date time cs-method cs-uri-stem cs-uri-query cs(Referer) sc-status
2026-03-02 10:00:00 GET /a.aspx q=%u65e5 https://old.example/ 200
2026-03-02 10:00:01 GET /日本 - - 200
#Fields: sc-status cs-uri-query cs-uri-stem time-taken
404 q=%u672c /b.aspx
500
`;
  expect(scan([], log)).toMatchObject({
    requests: 3,
    legacy: 2,
    unparsed: 1,
    statuses: { 200: 1, 404: 1 },
    topUrls: { entries: [{ url: '/a.aspx?q=%u65e5' }, { url: '/b.aspx?q=%u672c' }] },
    warnings: [expect.stringContaining('cs-uri-stem can hide %u paths')],
  });
});

test('it sums several files of any format, and goes on past one that fails', () => {
  const files = [fileOf(LOG), '/nowhere/gone.log', '-', fileOf(gzipSync(LOG))];
  const result = run(['scan', '--json', ...files], 'https://example.com/%u65E5\n/plain\n');
  expectOneLine(result, 1, 'gone.log');
  expect(JSON.parse(result.stdout)).toMatchObject({ requests: 18, legacy: 9 });
});

test('a line over 1 MiB is unparsed, and the next one is read', () => {
  expect(scan([], entry(`/%u65E5${'a'.repeat(3 << 20)}`) + LOG)).toMatchObject({
    requests: 8,
    unparsed: 1,
    unparsedSamples: [{ line: 1 }],
  });
});

test('a cut gzip, or a file that is no log, is one line and status 1', () => {
  const log = Array.from({ length: 500 }, (_, index) => entry(`/${index}`)).join('');
  const cut = run(['scan', fileOf(cutGzip(log), 'cut.gz')]);
  expectOneLine(cut, 1, 'cut.gz: the gzip data is cut short');
  expect(cut.stdout).toMatch(/^Read 4\d\d requests/);
  expectOneLine(run(['scan'], 'Dear all,\nthe meeting has moved.\n'), 1, 'not an access log');
  expectOneLine(run(['scan'], Buffer.from('89504e470d0a1a0a0000', 'hex')), 1, 'not an access log');
  expect(run(['scan'], '')).toMatchObject({ status: 0, stdout: expect.stringContaining('Read 0') });
});

test.each([[[]], [['--json']]])(
  'with %j, log text never reaches the terminal as controls',
  (flags) => {
    const nasty = '\\x1B[2J\x9B\u202E\\n';
    const log = `${entry(`/${nasty}%u65E5`, 200, nasty)}${entry('/?q=%1B%E9%9B')}\x1b]0;${nasty}\n`;
    const { stdout } = run(['scan', ...flags], log);
    expect(stdout).not.toMatch(UNSAFE_ON_A_TERMINAL);
    expect(stdout).toContain('/\\u001b[2J%C2%9B%E2%80%AE');
  },
);

const sample = (name) => fileURLToPath(new URL(`../samples/${name}`, import.meta.url));

test("the sample site's log gives a configuration that repairs its links", () => {
  const file = join(scratchFolder(), 'my site.json');
  const { status, stdout } = run([
    'scan',
    sample('logs/nginx-combined.log'),
    '--write-config',
    file,
  ]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/8 {2}\/ru \?q= +windows-1251 +новости \| Москва/);
  expect(stdout.match(/would repair \d.*/g)).toEqual(['would repair 69 requests and refuse 0.']);
  expect(stdout).toMatch(/percent-u redirects \S+combined.log --site /);
  expect(stdout).toContain(`percent-u proxy --config '${file}' --upstream`);
  expect(stdout).toMatch(/--mode auto.*answers 200 for missing pages.*rewrite.*200 under \/ja/s);

  const { normalizeUrl } = createNormalizer(loadConfig(file));
  const links = readFileSync(sample('site.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const missed = links.filter(({ url, text }) => decodeURIComponent(normalizeUrl(url)) !== text);
  // This one is GBK that is also valid UTF-8.
  expect(missed.map(({ url }) => normalizeUrl(url))).toEqual(['/zh/tag/%D1%A7%D0%A3']);
  expect(scan([sample('logs/nginx-combined.log'), '--config', file])).toMatchObject({
    conversions: { requests: 51, nonsense: 0 },
    warnings: [],
  });
});

test('garbled links that failed lead to a configuration that waits for the site to fail', () => {
  const file = join(scratchFolder(), 'percent-u.json');
  const log = entry('/Doc.aspx?file=%25u8cc7%25u6599.pptx', 404) + entry('/%u65E5', 400);
  const { stdout } = run(['scan', '--write-config', file], log);
  expect(JSON.parse(readFileSync(file))).toEqual({ garbled: true, mode: 'auto' });
  expect(stdout.match(/would repair.*/g)).toEqual(['would repair 2 requests and refuse 0.']);
  expect(loadConfig(file).mode).toBe('auto');
});

test('--write-config never overwrites, and writes nothing after a failure', () => {
  const file = fileOf('mine');
  expectOneLine(run(['scan', '--write-config', file], LOG), 1, 'already exists');
  expect(readFileSync(file, 'utf8')).toBe('mine');
  const unwritable = run(['scan', '--write-config', `${file}/below`], LOG);
  expectOneLine(unwritable, 1, 'not a directory');
  expect(unwritable.stdout).toContain('Read 8 requests');

  const fresh = join(scratchFolder(), 'new.json');
  const result = run(['scan', '--write-config', fresh, '-', '/nowhere/gone.log'], LOG);
  expect([result.status, existsSync(fresh)]).toEqual([1, false]);
  expect(result.stderr).toContain('was not written');
});

test('an unknown layout lists its fields, and --url-field settles it', () => {
  const log = '{"when":1,"http":{"wanted":"/%u65E5"}}\n';
  expectOneLine(run(['scan'], log), 1, '--url-field NAME. The fields are: when, http.wanted');
  expect(scan(['--url-field', 'http.wanted'], log)).toMatchObject({ legacy: 1 });
});

const script = process.platform === 'linux' && findProgram('script', 'apt-get install bsdutils');

test.skipIf(!script)('on a terminal, long work shows progress', async () => {
  const pipe = join(scratchFolder(), 'pipe');
  spawnSync('mkfifo', [pipe]);
  const command = `'${process.execPath}' '${COMMAND}' scan < '${pipe}'`;
  const terminal = start(script, ['-qec', command, '/dev/null'], { env: { TERM: 'xterm' } });
  const writer = start('sh', ['-c', `cat > '${pipe}'`]);
  writer.child.stdin.write(LOG.repeat(200));
  await terminal.printed(/Read 1,600 requests \(file 1 of 1\)/);
  writer.child.stdin.end();
  expect((await terminal.exited).stdout).toContain('\r\x1b[KRead 1,600 requests, 1,200 (75%)');
});
