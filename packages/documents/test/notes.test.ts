import { charset } from '@percent-u/charsets';
import { expect, test } from 'vitest';
import { createScreen } from '../src/screen.js';
import { repairerOf } from './support.js';

const HELP = '/keyword/%A5%D8%A5%EB%A5%D7';
const SETTINGS = [{}, { charset: charset('euc-jp') }];

function notesOn(text, format, options) {
  const before = Buffer.from(text);
  const { bytes, notes } = repairerOf(options, [])(before, { format });
  expect(bytes).toEqual(before);
  if (notes.length > 0) expect(createScreen(options)(text)).toBe(true);
  return notes;
}

test.each([
  ['template', `<% a %><a href="${HELP}">`, HELP, 'html'],
  ['template', `<?php header("Location: ${HELP}"); ?>`, HELP, undefined],
  ['script', `location.href = '${HELP}';`, HELP, undefined],
  ['script', `write('<a href="${HELP}">')`, HELP, undefined],
  ['script', `write(unescape('<a href="${HELP}">'))`, HELP, undefined],
  ['text', `BODY:\n<a href=${HELP}>a</a>\n-----`, HELP, undefined],
  ['text', `${HELP}\n/about\n`, HELP, undefined],
  ['text', 'a { background: url(/caf%E9.png) }', '/caf%E9.png', undefined],
  ['text', `INSERT INTO a VALUES (1,'<a href=\\"${HELP}\\">');`, HELP, undefined],
  ['text', `See http://a.test${HELP} for more`, `http://a.test${HELP}`, undefined],
  ['text', `('/s?q=%83s%83s','100%')`, '/s?q=%83s%83s', undefined],
  ['html', `<script>go("${HELP}")</script>`, HELP, undefined],
  ['redirects', `${HELP} /help 301`, HELP, undefined],
])('a link in a legacy charset gets a note in %s: %s', (format, text, url, repairedAs) => {
  for (const options of SETTINGS) {
    expect(notesOn(text, format, options)).toMatchObject([
      { kind: 'legacy-charset', url, format: repairedAs },
    ]);
  }
});

test.each([
  "SELECT a FROM b WHERE c LIKE '%dead%' OR c LIKE '%/face%' OR c not like '/a/%beef%'",
  'printf("%d/%d %8d /tmp/%da.txt /a/%02d/%80s /%8d/%9d.png", a)',
  'strftime("/%Y/%b%d/%Ec")',
  'copy /%DATE%/%APPDATA%/a.txt "%CD%\\a.txt"',
  'width = a/b%ab; height = 100%/2',
  `"${encodeURI('/keyword/ヘルプ')}"`,
])('%s has no old link', (text) => {
  for (const options of SETTINGS) expect(notesOn(text, 'text', options)).toEqual([]);
});
