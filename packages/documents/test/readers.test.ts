import { describe, expect, test } from 'vitest';
import { MalformedDocument } from '../src/text/positions.js';
import { CASES } from './cases.js';
import { repairerOf } from './support.js';

const repairDocument = repairerOf({}, ['www.example.com']);
const repair = (format, text) => repairDocument(Buffer.from(text), { format });

const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const SAVED_AS = Object.entries({
  'UTF-8': (text) => Buffer.from(text),
  'a BOM': (text) => Buffer.from(`\uFEFF${text}`),
  CRLF: (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
  CR: (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'UTF-16LE': utf16,
  'UTF-16BE': (text) => utf16(text).swap16(),
});

describe.each(Object.entries(CASES))('%s', (format, cases) => {
  test.each(Object.entries(cases))('%s', (_, text) => {
    for (const [name, save] of SAVED_AS) {
      const { bytes, links, notes, otherHosts } = repairDocument(save(text), { format });
      const expected = save(text.replaceAll('%u6771', '%E6%9D%B1'));
      expect(bytes.toString('latin1'), name).toBe(expected.toString('latin1'));
      expect(links.filter((link) => link.reason)).toEqual([]);
      // Whatever stays is reported, once.
      const elsewhere = [...otherHosts.values()].reduce((sum, count) => sum + count, 0);
      expect(notes.length + elsewhere).toBe(text.split('%u4EAC').length - 1);
    }
  });
});

test.each([
  ['html', '<a href="/&#37;u6771&percnt;u6771">', '<a href="/%E6%9D%B1%E6%9D%B1">'],
  ['html', '<a href="/%u67\n71">', '<a href="/%E6%9D%B1\n">'],
  ['html', '<a href="?a=%u0022%u0027%u003E&b=5%">', '<a href="?a=%22%27%3E&b=5%25">'],
  ['json', '"/\\u0025u6771"', '"/%E6%9D%B1"'],
  ['css', 'a{b:url(/\\25 u6771)}', 'a{b:url(/%E6%9D%B1)}'],
  ['xml', '<l><![CDATA[/%u67]]><![CDATA[71]]></l>', '<l><![CDATA[/%E6%9D%B1]]><![CDATA[]]></l>'],
  ['csv', '/%u002C%u003B,1', '/%2C%3B,1'],
  ['markdown', '[a](/%u0029%u0020)', '[a](/%29%20)'],
])('escapes that meet the syntax of %s: %j', (format, before, after) => {
  expect(String(repair(format, before).bytes)).toBe(after);
});

test.each([
  ['json', '{"a": "/%u6771",\n "b": }', 'not valid JSON at line 2, column 7: value expected'],
  ['jsonl', '"/%u6771"\n{"a":', 'not valid JSON at line 2'],
  ['json', `${'['.repeat(100_000)}"/%u6771"`, 'nested too deeply'],
  ['xml', '<a>\n<loc>/%u6771</a>', 'not valid XML at line 2, column 1: <loc> is not closed'],
  ['xml', '<urlset><loc>/%u6771</loc>', '<urlset> is not closed'],
  ['xml', '<loc>/%u6771</loc></a>', '</a> closes nothing'],
  ['csv', '/%u6771,a\n"b,c\n', 'not valid CSV at line 2, column 1: a quoted cell does not end'],
  ['markdown', `${'> '.repeat(101)}%u6771`, 'nested too deeply'],
])('%s that cannot be read with certainty is refused (%#)', (format, text, cause) => {
  expect(() => repair(format, text)).toThrow(MalformedDocument);
  expect(() => repair(format, text)).toThrow(cause);
});

test.each([
  ['script', `a = escape(b) + window.escape (c) + \`\${escape(d)}\``, [5, 24, 40]],
  ['script', 'CSS.escape(a); _?.escape(a); unescape(a); "escape(a)"; /escape(a)/ // escape(a)', []],
  ['script', 'class A { escape(text) {} }', []],
  ['script', 'function escape(a) {} escape(a); self.escape(a)', [39]],
  ['script', 'import { escape } from "a"; escape(a)', []],
  ['html', '<p>escape(a)<a onclick=escape(a) href=javascript:escape(a)>', [24, 50]],
  ['template', '<a href=/a><% escape(a) %><script>escape(a)</script>', [35]],
  ['text', 'escape(a)', []],
])('the calls of the global escape() in %s: %s', (format, text, columns) => {
  const notes = repair(format, text).notes.map(({ kind, column }) => [kind, column]);
  expect(notes).toEqual(columns.map((column) => ['escape-call', column]));
});
