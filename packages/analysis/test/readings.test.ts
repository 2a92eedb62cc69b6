import { charset } from '@percent-u/charsets';
import { inspectUrl } from '@percent-u/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createJudge, flagsOf } from '../src/index.js';
import { withSettings } from '../src/link/settings.js';

const { explain, readingIn, readingsOf } = createJudge();
const textsOf = (link) => readingsOf(link).flatMap((one) => (one.onlyIfFailed ? [] : one.text));

test.each([
  ['/%BA%C1%B9%FC%BF%C0%B7%D0%C4%CB', 'euc-jp', '/坐骨神経痛'],
  ['/s?q=%D1%CD%E8%CF+2.04.01-85', 'windows-1251', '/s?q=СНиП 2.04.01-85'],
  ['/%BF%F3%B3%E6', 'windows-1250', '/żółć'],
  ['/in%ADter%ADpunc%ADtie', 'windows-1252', '/in\xADter\xADpunc\xADtie'],
])('%s can be read as %s, though the models prefer another charset', (link, name, text) => {
  expect(readingsOf(link)).toContainEqual(
    expect.objectContaining({ settings: { charset: name }, text }),
  );
  expect(JSON.stringify(explain(link))).not.toMatch(/\d\d ?%[ ,.)]|percent\b(?!-)/);
});

test('each letter of Latin-1 on its own is offered as windows-1252', () => {
  const missed = [];
  for (let byte = 0xc0; byte <= 0xff; byte++) {
    const letter = String.fromCharCode(byte);
    for (const [before, after] of [
      ['/?q=', ''],
      ['/', ''],
      ['/ab', 'c'],
    ]) {
      const link = before + escape(letter) + after;
      const reading = readingsOf(link).find(({ text }) => text === before + letter + after);
      if (reading?.settings.charset !== 'windows-1252') missed.push(link);
    }
  }
  expect(missed).toEqual([]);
});

test('a byte on its own is offered in the commonest charsets first', () => {
  expect(textsOf('/%e4/').slice(0, 2)).toEqual(['/ä/', '/д/']);
  expect(textsOf('/Plze%F2')[0]).toBe('/Plzeň');
});

test('a charset that is set does not hide the other readings', () => {
  const { verdict, text, readings } = createJudge({ charset: charset('euc-kr') }).explain(
    '/%BA%C1%B9%FC%BF%C0%B7%D0%C4%CB',
  );
  expect([verdict, text, readings[0].text]).toEqual(['repaired', '/봐범오론켄', '/坐骨神経痛']);
});

test('a label that the options bear out needs only its flag', () => {
  const judge = createJudge({ charset: charset('gbk') });
  const readings = judge.readingsOf('/s?q=%D6%D0%CE%C4&charset=gbk');
  expect(readings.map(({ settings, text }) => [flagsOf(settings), text])).toEqual([
    ['--charset-param charset', '/s?q=中文&charset=utf-8'],
  ]);
});

test('a token beside text is left alone', () => {
  const token = '%8F%01%FE%A0%03%99%C1%17';
  expect(readingsOf(`/%93%8C%8B%9E?sig=${token}`)[0]).toMatchObject({
    settings: { charset: 'shift_jis', ignoreParams: ['sig'] },
    text: `/東京?sig=${token}`,
  });
});

test.each([
  ['/?q=%93%FA%u672C', 'nonsense', '/?q=日本'],
  ['/wiki/%2593%25FA%2596%257B', 'garbled', '/wiki/日本'],
  ['/wiki/%252593%2525FA%252596%25257B', 'garbled', '/wiki/日本'],
  ['/caf%25E9', 'garbled', '/café'],
  ['/%C3%8C%C3%AE%C3%B1%C3%AA%C3%A2%C3%A0', 'garbled', '/Москва'],
  ['/%u00CC%u00EE%u00F1%u00EA%u00E2%u00E0', 'garbled', '/Москва'],
  ['/%C2%93%C3%BA%C2%96%7B', 'garbled', '/日本'],
  ['/it%C2%92s', 'garbled', '/it’s'],
  ['/tag/%D4%B2', 'doubtful', '/tag/圆'],
])('%s is %s, and no option gives its text %s', (link, verdict, text) => {
  const explanation = explain(link);
  expect(explanation.verdict).toBe(verdict);
  expect(explanation.readings[0]).toMatchObject({ settings: undefined, text });
});

test.each([
  '/100%25Cashback',
  '/sale/50%25de-rabais',
  '/?next=%2Fwiki%2F%2593%25FA%2596%257B',
  '/?t=%258F%2501%25FE%25A0%2503%2599%25C1%2517',
  ...['é', 'да', 'в', 'że', 'pääjää', '5°C', '£', '日', 'του'].map((word) => encodeURI(`/${word}`)),
])('%s is good, and has no other reading', (link) => {
  expect([explain(link).verdict, textsOf(link)]).toEqual(['valid', []]);
});

test.each(['Այս', 'үе', 'সম\u09DF'])(
  '%s is a good word, although it has another reading',
  (word) => {
    const { verdict, title, readings } = explain(encodeURI(`/${word}`));
    expect([verdict, title]).toEqual(['valid', 'This link is valid as it stands']);
    expect(readings).not.toEqual([]);
  },
);

test('no reading puts a backslash or a control character in a path', () => {
  expect(textsOf('/%2595%255C%258E%25A6')).toContain('/表示');
  expect(textsOf('/%2595%255C%258E%25A6').join()).not.toContain('\\');
  expect(textsOf('/%2593%25FA%2596%257B%250A')).toEqual([]);
});

test('any charset can be chosen, if the link is valid in it', () => {
  expect(readingIn('gbk', '/%D0%A6').text).toBe('/笑');
  expect(readingIn('ibm866', encodeURI('/╨Ь╨╕╤А')).text).toBe('/Мир');
  expect(readingIn('koi8-r', '/%25ED%25C9%25D2').text).toBe('/Мир');
  expect(readingIn('windows-1254', '/Geni%C3%BElik').text).toBe('/Genişlik');
  expect(readingIn('gbk', '/plain')).toBeUndefined();
  expect(readingIn('macintosh', '/caf%8E').text).toBe('/café');
  expect(readingIn('euc-jp', '/caf%8E')).toBeUndefined();
});

const PIECES =
  '/ ? &a= &b= + a %25 %u65E5 %E9 %93%FA %D6%D0 %CC%EE%F1 %D0%A1%CB%B5 %C3%83%C2%A9 %25C3%25BC %2593%25FA %E6%97 &ie=gbk';

test('the readings of any link are few and distinct, and their settings give them', () => {
  const anyLink = fc.string({ unit: fc.constantFrom(...PIECES.split(' ')), maxLength: 8 });
  const property = fc.property(anyLink, (rest) => {
    const link = `/${rest}`;
    const readings = readingsOf(link);
    const urls = readings.map(({ url }) => url);
    expect(urls.length).toBeLessThanOrEqual(12);
    expect([...new Set(urls)]).toEqual(urls);
    for (const { settings, url: repaired } of readings.filter((reading) => reading.settings)) {
      expect(inspectUrl(link, withSettings({}, settings)).url).toBe(repaired);
    }
  });
  fc.assert(property, { seed: 2110, numRuns: 200 });
});
