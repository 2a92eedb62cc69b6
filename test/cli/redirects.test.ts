import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { ROOT } from '../support/programs.js';
import { configOf, logOf } from './redirects-support.js';
import { expectOneLine, run, UNSAFE_ON_A_TERMINAL } from './support.js';

const SAMPLE_LOG = join(ROOT, 'test/samples/logs/nginx-combined.log');
const SHIFT_JIS = ['--charset', 'shift_jis'];

const list = (requests, args = []) => run(['redirects', logOf(requests), ...args]);
const linksOf = (requests, args = []) =>
  JSON.parse(list(requests, [...args, '--format', 'json']).stdout).links;

test('lists each distinct old link once, busiest first, and no clean one', () => {
  const log = ['/%u672C', '/%93%FA', '/%u65E5', '/%E6%97%A5', '/100%25', 'HEAD /%u65E5', '/'];
  expect(list(log)).toEqual({
    status: 0,
    stdout:
      '\uFEFFfrom,to,requests,result,text,reading\n' +
      '/%u65E5,/%E6%97%A5,2,,/日,%u\n/%u672C,/%E6%9C%AC,1,,/本,%u\n/%93%FA,,1,,,\n',
    stderr: expect.stringMatching(/^Found 3 old links in 4 requests.*1 +with no repair/s),
  });
});

test('the JSON has links and a summary, also for a log with no old link', () => {
  const json = (log) => JSON.parse(list(log, ['--format', 'json']).stdout);
  expect(json(['/%u65E5', '/%uD83D'])).toEqual({
    links: [
      { from: '/%u65E5', to: '/%E6%97%A5', requests: 1, result: null, text: '/日', reading: '%u' },
      { from: '/%uD83D', to: null, requests: 1, result: null, text: null, reading: null },
    ],
    summary: expect.objectContaining({ links: 2, requests: 2, refused: 1 }),
  });
  expect(json(['/'])).toMatchObject({ links: [], summary: { links: 0 } });
});

test('lists links that are garbled, encoded twice or raw, even if the options leave them', () => {
  const log = ['/caf%C3%83%C2%A9', '/%25u65E5', '/\x93\xFA'];
  expect(linksOf(log).map(({ from }) => from)).toEqual([log[0], log[1], '/%93%FA']);
  expect(linksOf(log, [...SHIFT_JIS, '--garbled', '--double-encoded']).map(({ to }) => to)).toEqual(
    ['/caf%C3%A9', '/%E6%97%A5', '/%E6%97%A5'],
  );
});

test('repairs a path beside a value that stays unread, but never half of a path', () => {
  expect(linksOf(['/%u65E5?sig=%FF%FD', '/%u65E5/%93%FA']).map(({ to }) => to)).toEqual([
    '/%E6%97%A5?sig=%FF%FD',
    null,
  ]);
});

test('takes only the path and query of an absolute URL, and never points off the site', () => {
  const log = [
    'http://other.test/%u65E5',
    '/%u65E5',
    '//other.test/%u65E5',
    '/\\other.test/%u65E5',
  ];
  expect(linksOf(log)).toMatchObject([
    { from: '/%u65E5', to: '/%E6%97%A5', requests: 2 },
    { to: '/.//other.test/%E6%97%A5' },
    { to: '/%5Cother.test/%E6%97%A5' },
  ]);
});

test('keeps apart the hosts that an override reads in another way', () => {
  const overrides = [{ host: 'ru.test', charset: 'windows-1251' }];
  const log = ['http://ru.test/%E4%E0', 'http://fr.test/%E4%E0', '/%E4%E0'];
  expect(list(log, configOf({ charset: 'windows-1252', overrides })).stdout).toBe(
    '\uFEFFfrom,to,requests,result,host,text,reading\n' +
      '/%E4%E0,/%C3%A4%C3%A0,2,,,/äà,windows-1252\n/%E4%E0,/%D0%B4%D0%B0,1,,ru.test,/да,windows-1251\n',
  );
});

test('a guess of the charset is settled by the rest of the site', () => {
  const names = ['ヘルプ', 'ニュース', 'お問い合わせ', 'ホテル', 'はじめに', '会社概要'];
  const texts = ['坐骨神経痛', ...names.flatMap((one) => names.map((other) => `${one}の${other}`))];
  const log = texts.map(
    (text) => `/tag/${escape(iconv.encode(text, 'euc-jp').toString('latin1'))}`,
  );
  expect(linksOf(log, ['--charset', 'auto'])[0].to).toBe(encodeURI('/tag/坐骨神経痛'));
});

test.each(['nginx', 'apache'])('a map for %s obeys the mode of an override only', (format) => {
  const modes = ['report', 'fallback', 'reject', 'redirect'];
  const overrides = modes.map((mode) => ({ path: `/in-${mode}`, mode }));
  const log = [...modes.map((mode) => `/in-${mode}/%u65E5`), '/in-root/%u65E5', 'POST /in-%u65E5'];
  const { stdout, stderr } = list(log, [
    ...configOf({ mode: 'report', overrides }),
    ...['--format', format],
  ]);
  expect(new Set(stdout.match(/(?<=\/in-)\w*(?=[/%])/g))).toEqual(new Set(['redirect', 'root']));
  expect(stderr).toMatch(/1 +that may work as they are/);
});

test('without a proof, a valid link is in a map only if the log shows that it always failed', () => {
  const log = ['/a/caf%C3%83%C2%A9', '/b/caf%C3%83%C2%A9', '/b/caf%C3%83%C2%A9 200'];
  const { stdout, stderr } = list(log, ['--garbled', '--format', 'apache']);
  expect([stdout.includes('/a/caf'), stdout.includes('/b/caf')]).toEqual([true, false]);
  expect(stderr).toMatch(/1 +that may work as they are/);
});

test('text from a log stays text in a spreadsheet and on a terminal', () => {
  const log = ['/%u65E5,=1;@2"x', '?=%u65E5', '/%u65E5\x1b[31m\u202E'];
  const { stdout, stderr } = list(log);
  const rows = stdout.split('\n');
  expect(rows[1]).toBe(`"/%u65E5,=1%3B@2""x","/%E6%97%A5,=1%3B@2""x",1,,"/日,=1;'@2""x",%u`);
  expect(rows[2]).toBe('/?=%u65E5,/?=%E6%97%A5,1,,/?=日,%u');
  expect(stdout + stderr).not.toMatch(UNSAFE_ON_A_TERMINAL);
});

test('reads a gzipped log from standard input', () => {
  const { stdout } = run(['redirects', SAMPLE_LOG]);
  expect(stdout.match(/\n/g)).toHaveLength(71);
  expect(run(['redirects'], gzipSync(readFileSync(SAMPLE_LOG))).stdout).toBe(stdout);
});

test('says which links are too long for a map', () => {
  const { stdout, stderr } = list([`/${'%u65E5'.repeat(1400)}`], ['--format', 'nginx']);
  expect(stdout).not.toContain('%u65E5');
  expect(stderr).toContain('leaves out 1 link too long for nginx');
});

test('a log that cannot be read gives no output', () => {
  const ended = run(['redirects', join(ROOT, 'no.log'), '--format', 'nginx']);
  expectOneLine(ended, 1, 'no such file');
  expect(ended.stdout).toBe('');
});

test.each([
  [['--format', 'caddy'], '--format'],
  [['--site', '127.0.0.1:1'], 'must start with http'],
  [['--site', 'http://127.0.0.1:1/blog'], 'cannot have a path'],
  [['--header', 'Host: a.test'], '--header needs --site'],
  [['--site', 'http://127.0.0.1:1', '--header', 'secret'], '--header number 1 is not'],
  [['--site', 'http://127.0.0.1:1', '--header', 'Host: a/b'], 'takes one name'],
  [['--check'], '--check needs --site'],
  [['--missing', 'Oops'], '--missing needs --site'],
  [['--site', 'http://127.0.0.1:1', '--missing', ' '], '--missing'],
  [['--site', 'http://127.0.0.1:1', '--check', '--format', 'nginx'], 'writes no map'],
  [['--concurrency', '0'], '--concurrency'],
  [['--timeout', 'soon'], '--timeout'],
])('%j is a usage error', (args, cause) => {
  expectOneLine(run(['redirects', ...args]), 2, cause);
});
