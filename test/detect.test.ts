import { plausibleCharsets, scoreCharsets } from '@percent-u/charsets/internal';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { createNormalizer, decodeComponent, inspectUrl, normalizeUrl } from 'percent-u';
import { charset, detect } from 'percent-u/charsets';
import { describe, expect, test } from 'vitest';
import { percentEncode, randomTokens } from './bench/accuracy/values.js';

const auto = { charset: detect() };
const urlOf = (text, label) => `/?q=${percentEncode(iconv.encode(text, label))}`;
const textOf = (url, options) =>
  new URL(normalizeUrl(url, options), 'http://a').searchParams.get('q');
const leftAlone = (url) => ({ original: url, url, findings: ['unknown-charset'] });

const TEXTS = {
  'windows-1252': ['crème brûlée', 'Größe ändern', 'año nuevo', 'informações', 'mise à jour'],
  gbk: ['北京天气预报', '联系我们', '产品手册2008.pdf'],
  'windows-1251': ['расписание поездов', 'НОВОСТИ', 'прайс-лист_2007.xls', 'українська мова'],
  shift_jis: ['お問い合わせ', '会社概要.htm', 'ソフトウェア', 'iPod ケース'],
  'euc-kr': ['서울특별시', '자유게시판', '이력서_양식.hwp'],
  big5: ['臺北市政府', '聯絡我們', '最新消息.htm'],
  'windows-1250': ['książka kucharska', 'příliš žluťoučký', 'śląskie'],
  'euc-jp': ['お問い合わせ', '南アフリカ', '東京の天気'],
  'windows-1256': ['أخبار الرياضة'],
  'windows-1254': ['öğrenci işleri'],
  'windows-874': ['กรุงเทพมหานคร'],
  'windows-1255': ['חדשות היום'],
  'windows-1253': ['ειδήσεις', 'ΕΛΛΗΝΙΚΗ ΔΗΜΟΚΡΑΤΙΑ'],
  'koi8-r': ['расписание поездов', 'НОВОСТИ'],
  'iso-8859-2': ['książka kucharska', 'śląskie'],
  'windows-1257': ['žemėlapių paieška', 'Rīgas pilsēta'],
  'iso-8859-7': ['Άγιος Νικόλαος και Άνδρος'],
  'iso-8859-15': ['œuvre complète à 20 €'],
  gb18030: ['北京天气预报'],
  'koi8-u': ['українська мова'],
  'windows-1258': ['tiê\u0301ng Viê\u0323t', 'Hà Nô\u0323i'],
  ibm866: ['расписание поездов'],
  'iso-8859-5': ['расписание поездов'],
  'iso-8859-13': ['žemėlapių paieška'],
  'iso-8859-8': ['חדשות היום'],
  'iso-8859-6': ['جامعة القاهرة'],
};
const CASES = Object.entries(TEXTS).flatMap(([label, texts]) => texts.map((text) => [label, text]));

describe('text', () => {
  test.each(CASES)('%s: %s is read when its charset is listed', (label, text) => {
    const options = { charset: detect([label, 'windows-1252', 'shift_jis']) };
    expect(textOf(urlOf(text, label), options)).toBe(text.normalize());
  });

  // The two Greek charsets differ only in a few letters and signs, so a list has to decide.
  test.each(CASES.filter(([label]) => label !== 'iso-8859-7'))(
    '%s: %s is read among all charsets',
    (label, text) => {
      expect(textOf(urlOf(text, label), auto)).toBe(text.normalize());
    },
  );

  test('one common kanji is read, though GBK has a character for its bytes', () => {
    expect(textOf('/?q=%93%FA', { charset: detect(['shift_jis', 'gbk']) })).toBe('日');
  });

  test('each part has a charset of its own, and the report names them', () => {
    const url = '/%CC%EE%F1%EA%E2%E0?q=%82%A8%96%E2%82%A2%8D%87%82%ED%82%B9&r=%E6%97%A5';
    expect(inspectUrl(url, auto)).toEqual({
      original: url,
      url: encodeURI('/Москва?q=お問い合わせ&r=日'),
      findings: ['guessed-charset', 'legacy-charset'],
      charsets: expect.toSatisfy((names) => names.toSorted().join() === 'shift_jis,windows-1251'),
    });
  });

  test.each([
    ['shift_jis', `a${'東京の天気予報'.repeat(200)}`],
    ['gbk', `${'chapter-1-'.repeat(50)}北京天气预报${'-appendix'.repeat(50)}`],
    ['windows-1252', `${'the menu has '.repeat(40)}crème brûlée`],
  ])('a long value in %s is judged by its first non-ASCII text', (label, text) => {
    expect(textOf(urlOf(text, label), auto)).toBe(text);
  });
});

describe('what is left alone', () => {
  test.each([
    ['two bytes that are a common character in several charsets', '%B0%AD'],
    ['UTF-8 that is cut at its end', '%E6%98%A5%E9%9B'],
    ['UTF-8 that is cut before an ellipsis', '%E5%8C%97%E4%BA...'],
    ['UTF-8 that is cut at its start', '%97%A5%E6%9C%AC%E8%AA%9E'],
    ['UTF-8 with one bad byte', '%E5%8C%97%E4%BA%AC%B0%E5%A4%A9%E6%B0%94%E9%A2%84'],
    ['text with a control character', '%CC%EE%F1%EA%E2%E0%01'],
    ['long text that ends in binary data', `${'%CC%EE%F1%EA%E2%E0+'.repeat(20)}%00%9F%03`],
    ['long text that ends in an invalid byte', `${'%93%8C%8B%9E%82%CC'.repeat(20)}%FF`],
  ])('%s', (_, value) => {
    expect(inspectUrl(`/?q=${value}`, auto)).toEqual(leftAlone(`/?q=${value}`));
  });

  test.each([
    ['iso-8859-2', 'śląskie', ['windows-1250']],
    ['koi8-u', 'українська мова', ['windows-1251', 'koi8-r']],
    ['windows-1257', 'žemėlapių paieška', ['windows-1252', 'windows-1250']],
    ['euc-kr', '자유게시판', ['gbk', 'big5']],
  ])('%s, when only its neighbours are listed', (label, text, labels) => {
    const url = urlOf(text, label);
    expect(inspectUrl(url, { charset: detect(labels) })).toEqual(leftAlone(url));
  });

  test.each([
    ['big5', '啃'],
    ['big5', '撕裂'],
    ['big5', '僅僅'],
    ['gbk', '蹬'],
    ['gbk', '狡黠'],
    ['big5', '廖耀湘'],
    ['big5', '趙忻城'],
    ['big5', '馮梓'],
  ])('in %s, the rare word %s, whose other reading is commoner characters', (label, text) => {
    const url = urlOf(text, label);
    expect(inspectUrl(url, { charset: detect(['gbk', 'big5']) })).toEqual(leftAlone(url));
    expect(textOf(urlOf('北京', label), { charset: detect(['gbk', 'big5']) })).toBe('北京');
  });

  test('valid UTF-8, even where it was meant as GBK', () => {
    expect(urlOf('图', 'gbk')).toBe('/?q=%CD%BC');
    expect(inspectUrl('/?q=%CD%BC', { charset: detect(['gbk']) })).toBeUndefined();
  });

  test('all but 0.05% of random tokens', () => {
    const { normalizeUrl } = createNormalizer(auto);
    const urls = randomTokens(20_000).map((token) => `/?q=${percentEncode(token)}`);
    expect(urls.filter((url) => normalizeUrl(url) !== url).length).toBeLessThanOrEqual(10);
  });
});

test('a guess does not depend on the values before it, and agrees with the charset it names', () => {
  const bytes = fc.array(fc.integer({ min: 0x20, max: 0xff }), { maxLength: 150, size: 'max' });
  const urls = fc.oneof(
    bytes.map((value) => `/?q=${percentEncode(value)}`),
    fc.constantFrom(...CASES).map(([label, text]) => urlOf(text, label)),
  );
  const property = fc.property(urls, urls, (url, other) => {
    const report = inspectUrl(url, auto);
    inspectUrl(other, auto);
    expect(inspectUrl(url, auto)).toEqual(report);
    const [name] = report?.charsets ?? [];
    if (name) expect(normalizeUrl(url, { charset: charset(name) })).toBe(report.url);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

describe('labels', () => {
  test('any label of a charset will do, and more than once', () => {
    const options = { charset: detect(['CP932', 'sjis', ' x-euc-jp ']) };
    expect(decodeComponent('%93%8C%8B%9E', options)).toBe('東京');
  });

  test.each([
    ['gbk', 'takes an array of charset labels'],
    [[], 'not an empty array'],
    [null, 'takes an array of charset labels'],
    [['gbk', 'klingon'], 'unknown charset label "klingon"'],
    [['utf-16'], 'cannot work'],
    [['gbk', 'utf8'], 'leave "utf8" out'],
    [['iso-8859-4'], '"iso-8859-4" cannot be detected'],
    [['macintosh'], '"macintosh" cannot be detected'],
  ])('%j is a TypeError that says why', (labels, reason) => {
    expect(() => detect(labels)).toThrow(TypeError);
    expect(() => detect(labels)).toThrow(reason);
  });
});

describe('what scan and the demo ask', () => {
  test('readings are distinct texts, likeliest first, and binary data has none', () => {
    const textsOf = (bytes) =>
      plausibleCharsets([{ bytes }]).map(([name]) =>
        decodeComponent(percentEncode(bytes), { charset: charset(name) }),
      );
    const texts = textsOf(Uint8Array.of(0xb0, 0xad));
    expect(texts).toEqual(expect.arrayContaining(['강', '鬼']));
    expect(new Set(texts).size).toBe(texts.length);
    expect(textsOf(iconv.encode('日本', 'shift_jis'))[0]).toBe('日本');
    expect(textsOf(Uint8Array.of(0x9f, 0x03, 0xe1, 0x00))).toEqual([]);
  });

  test('French, German and Spanish values pool to windows-1252', () => {
    const totals = {};
    for (const text of ['école', 'München', 'España', 'château', 'Straße', 'canción']) {
      for (const score of scoreCharsets(iconv.encode(text, 'windows-1252'))) {
        totals[score.charset] = (totals[score.charset] ?? score.logPrior) + score.logLikelihood;
      }
    }
    expect(Object.keys(totals).sort((a, b) => totals[b] - totals[a])[0]).toBe('windows-1252');
  });
});
