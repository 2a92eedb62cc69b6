import { createJudge } from '@percent-u/analysis';
import { charset } from '@percent-u/charsets';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createScreen } from '../src/screen.js';
import { MalformedDocument } from '../src/text/positions.js';
import { CASES } from './cases.js';
import { repairerOf } from './support.js';

// `npm run fuzz` sets these for a long run. A document costs as much as a hundred URLs.
const numRuns = Math.ceil(Number(process.env.FUZZ_RUNS ?? 50_000) / 100);
const seed = Number(process.env.FUZZ_SEED ?? 9112);

const fuzz = (name, property) =>
  test(`${numRuns} times: ${name}`, { timeout: 0 }, () => fc.assert(property, { seed, numRuns }));

const oneOf = (items) => fc.constantFrom(...items);
const runOf = (pieces) => fc.array(oneOf(pieces), { maxLength: 8 }).map((run) => run.join(''));

const options = fc
  .record(
    {
      charset: oneOf(['utf-8', 'windows-1252', 'shift_jis'].map((label) => charset(label))),
      strayPercent: fc.boolean(),
      doubleEncoded: fc.boolean(),
      dropTruncated: fc.boolean(),
      garbled: fc.boolean(),
      plus: oneOf(['literal', 'space']),
      charsetParams: fc.constant(['ie']),
    },
    { requiredKeys: [] },
  )
  .filter((options) => options.charset || !options.charsetParams);

const URL_PIECES = [
  ...'a z / ? & = + % %25 %2F %u %u67 u6771 %u6771 %u0022 %uD83D %uDE00'.split(' '),
  ...'%E9 %93%8C %83 %E6%9D%B1 %E6%9D %ED%A0%80 %C0%80 %F4%90%80%80 %FF%FE ?ie=sjis&'.split(' '),
  ...'%25u6771 %25C3%25A9 %C3%83%C2%A9 %D0%A1 %CB%B5 %26%238217%3B %5CxC3%5CxA9'.split(' '),
];
// `%%a%%` and `%abc%` are placeholders of templates, which stay as they are.
const url = runOf(URL_PIECES)
  .map((rest) => `/p${rest}`)
  .filter((link) => !/%%\w+%%|%[A-Za-z]{2}\w+%(?![\dA-F]{2}|u[\dA-F]{4})/.test(link));

const forXml = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&#60;');
const forJson = (text) => JSON.stringify(text).replaceAll('/', '\\/').replaceAll('&', '\\u0026');

/** Each puts a link, or HTML, into a document beside text that must stay. */
const AROUND_HTML = {
  html: (html) => html,
  markdown: (html) => `\`%u4EAC\`\n\n<div>${html}</div>`,
  xml: (html) => `<i><guid>/%u4EAC</guid><d>${forXml(html)}</d><d><![CDATA[${html}]]></d></i>`,
  json: (html) => `{"n":12345678901234567890,"a":${forJson(html)},"b":${forJson(forJson(html))}}`,
  csv: (html) => `10%,"${html.replaceAll('"', '""')}"\r\n`,
};
const AROUND_LINK = [
  (link) => `<a href="${forXml(link)}#%u4EAC">`,
  (link) => `<IMG SRC=${link.replaceAll('&', '&#38;')} WIDTH=100%>`,
  (link) => `<p style="width:100%;background:url('${forXml(link)}')">`,
];
const prose = runOf([' ', '%u4EAC', '100% ', '&amp;', '"', "'", '\\', 'é', '東', '😀', '<br>']);
const encoding = oneOf([
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
  (text) => Buffer.from(text.replace(/\P{ASCII}/gu, '\x93\x8C'), 'latin1'),
]);

fuzz(
  'only the bytes of links change, and they become what the core makes of them',
  fc.property(
    options,
    oneOf(Object.keys(AROUND_HTML)),
    fc.array(fc.tuple(prose, oneOf(AROUND_LINK), url), { minLength: 1, maxLength: 4 }),
    encoding,
    (options, format, items, encode) => {
      const judge = createJudge(options);
      const documentOf = (spell) => {
        const html = items.map(([text, around, link]) => text + around(spell(link)));
        return encode(AROUND_HTML[format](html.join('')));
      };
      const before = documentOf((link) => link);
      const after = documentOf((link) => judge.verdictOn(link)?.repaired ?? link);
      const { bytes } = repairerOf(options, [])(before, { format });
      expect(bytes.toString('latin1')).toBe(after.toString('latin1'));
    },
  ),
);

fuzz(
  'the screen passes over no link that is old',
  fc.property(options, fc.array(url, { minLength: 20 }), (options, links) => {
    const judge = createJudge(options);
    const mayHoldFinding = createScreen(options);
    expect(links.filter((link) => judge.verdictOn(link) && !mayHoldFinding(link))).toEqual([]);
  }),
);

const DOCUMENTS = Object.entries(CASES).flatMap(([format, cases]) =>
  Object.values(cases).map((text) => [format, text]),
);
const DAMAGE = [...URL_PIECES, ...'<>"\'\\[](){},;#`\n\r\t \x95\xFF', '&#37;', ']]>', '<!--'];

fuzz(
  'a damaged document is refused or repaired, and a second run changes nothing',
  fc.property(
    options,
    oneOf(DOCUMENTS),
    fc.array(fc.tuple(fc.nat(), fc.nat(2), oneOf(DAMAGE)), { maxLength: 4 }),
    (options, [format, whole], damages) => {
      const bytes = [...Buffer.from(whole)];
      for (const [at, cut, piece] of damages) {
        bytes.splice(at % bytes.length, cut, ...Buffer.from(piece, 'latin1'));
      }
      const repairDocument = repairerOf(options, ['*']);
      let once: Buffer;
      try {
        once = repairDocument(Buffer.from(bytes), { format }).bytes;
      } catch (error) {
        if (error instanceof MalformedDocument) return;
        throw error;
      }
      const twice = repairDocument(once, { format }).bytes;
      expect(twice.toString('latin1')).toBe(once.toString('latin1'));
    },
  ),
);
