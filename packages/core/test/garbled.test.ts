import { describe, expect, test } from 'vitest';
import { doubtAbout, mayBeGarbled } from '../src/for-tools.js';
import { decodeComponent, inspectUrl, normalizeQuery, normalizeUrl } from '../src/index.js';
import { toOptions } from './support/cases.js';
import { agreesWithReference, trial } from './support/promises.js';

const encode = encodeURIComponent;
const ON = { garbled: true };
const GBK = { garbled: true, charset: 'gbk' };
const BY_CHANCE = ['guessed-charset', 'legacy-charset', 'utf8-by-chance'];

/** The report, which the reference must share. */
function inspect(url, options = ON) {
  const result = trial(url, options);
  agreesWithReference(result);
  return result.report;
}

const repair = (url, options) => inspect(url, options)?.url ?? url;

/** An escape in another parameter takes the URL past the screen, so that the rules judge it too. */
function expectToStay(url, options = ON) {
  expect(inspect(url, options)).toBeUndefined();
  const start = `${url}${url.includes('?') ? '&' : '?'}z=`;
  expect(repair(`${start}%u65E5`, options)).toBe(`${start}%E6%97%A5`);
}

const applied = (times, step, text) => (times === 0 ? text : applied(times - 1, step, step(text)));
const misread = (text) =>
  decodeComponent(`%FF${encode(text)}`, { charset: 'windows-1252' }).slice(1);
const misreadAsLatin1 = (text) => Buffer.from(text).toString('latin1');

const EXAMPLES = [
  ['/B%25C3%25BCcher', '/B%C3%BCcher', ['encoded-twice', 'hidden-ascii']],
  ['/caf%C3%83%C2%A9', '/caf%C3%A9', ['mojibake']],
  ['/tag/%D0%A1%CB%B5', '/tag/%E5%B0%8F%E8%AF%B4', BY_CHANCE],
  ['/blog/%E6%97%A5%E6%9C%AC%E8', '/blog/%E6%97%A5%E6%9C%AC', ['truncated']],
];

test.each(EXAMPLES)('%s becomes %s, but only with the option', (url, repaired, findings) => {
  expect(inspect(url, GBK)).toMatchObject({ url: repaired, findings });
  expect(inspect(url.toLowerCase(), GBK).url.toLowerCase()).toBe(repaired.toLowerCase());
  expect(mayBeGarbled(url.toLowerCase(), true)).toBe(!findings.includes('truncated'));
  expect(inspect(repaired, GBK)).toBeUndefined();
  expect(repair(url, { charset: 'gbk' })).toBe(url);
  expect(repair(`${url}?%u65E5`, { charset: 'gbk' })).toBe(`${url}?%E6%97%A5`);
});

test('an override turns it on or off, by path or by parameter', () => {
  const [bad, good] = ['%C3%83%C2%A9', '%C3%A9'];
  const overrides = [
    { path: '/old', garbled: true },
    { param: 'q', garbled: true },
    { path: '/old', param: 'raw', garbled: false },
  ];
  expect(repair(`/new/${bad}?q=${bad}&r=${bad}`, { overrides })).toBe(
    `/new/${bad}?q=${good}&r=${bad}`,
  );
  expect(repair(`/old/${bad}?raw=${bad}`, { overrides })).toBe(`/old/${good}?raw=${bad}`);
  expectToStay(`/?sig=${bad}`, { ...ON, ignoreParams: ['sig'] });
});

test.each(['%25C3%25A9', '%C3%83%C2%A9'])(
  'an override matches the name %s once repaired',
  (name) => {
    const overrides = [{ param: 'é', strayPercent: true }];
    expect(repair(`/?${name}=5%`, { ...ON, overrides })).toBe('/?%C3%A9=5%25');
  },
);

test('the signs of garbling are seen in lower case', () => {
  expect(mayBeGarbled('/%c3%83%c2%a9', false)).toBe(true);
});

test('forms and lone values are repaired too, up to maxLength', () => {
  expect(normalizeQuery('a=%25C3%25BC&b=%C3%83%C2%A9', ON)).toBe('a=%C3%BC&b=%C3%A9');
  expect(decodeComponent('caf%C3%83%C2%A9', ON)).toBe('café');
  expect(decodeComponent('caf%C3%83%C2%A9')).toBe('cafÃ©');
  expect(decodeComponent('%D0%A1%CB%B5', toOptions(GBK))).toBe('小说');
  expect(decodeComponent('%D0%B4%D0%B0', toOptions(GBK))).toBe('да');
  expect(decodeComponent('caf%C3%A9', { ...ON, maxLength: 5 })).toBe('café');
  expect(() => decodeComponent('caf%C3%83%C2%A9', { ...ON, maxLength: 5 })).toThrow(/too long/);
});

describe('encoded twice', () => {
  test.each([
    ['/a%2520b%25C3%25BC', '/a%20b%C3%BC'],
    ['/100%2525%25C3%25BC', '/100%25%C3%BC'],
    ['/100%25A-%25C3%25BC', '/100%25A-%C3%BC'],
    ['/?q=a%252Fb%2526%25F0%259F%2598%2580', '/?q=a%2Fb%26%F0%9F%98%80'],
    ['/?q=hotel%3A%25C3%25BC', '/?q=hotel%3A%C3%BC'],
    ['/caf%25C3%2583%25C2%25A9', '/caf%C3%A9'],
  ])('%s becomes %s', (url, repaired) => {
    expect(repair(url)).toBe(repaired);
  });

  test('up to eight extra layers go at once', () => {
    expect(repair(`/${applied(9, encode, 'ü')}`)).toBe('/%C3%BC');
    expectToStay(`/${applied(10, encode, 'ü')}`);
  });

  test.each([
    ['a nested path', '%2Fa%2F%25C3%25BC'],
    ['a nested URL', encode('https://a.test/%C3%BC')],
    ['a nested URL that was encoded again', encode(encode('https://a.test/%C3%BC'))],
    ['a URL under two layers', encode(encode('https://a.test/ü'))],
    ['a path under two layers', encode(encode('/ü'))],
    ['a nested query', encode('q=%C3%BC')],
    ['a nested fragment', encode('#%C3%BC')],
    ['a mail address', encode('mailto:%C3%BC@a.test')],
    ['JSON', encode('["%C3%BC"]')],
    ['a layer over ASCII', 'a%2520b%252E%252525'],
    ['a layer over bytes that are no UTF-8', 'caf%25E9'],
    ['a layer beside text that has none', '%C3%BC%25C3%25BC'],
    ['a percentage', '50%25de-rabais'],
  ])('%s stays', (_, value) => {
    expectToStay(`/?next=${value}`);
  });

  test('a stray % shows that nothing encoded the part again', () => {
    expect(inspect('/5%-%25C3%25BC')).toBeUndefined();
  });

  test.each(['/a%252F%25C3%25BC', '/..%255C%25C3%25BC', '/%25C3%25BC%2500'])(
    '%s is refused',
    (url) => {
      expect(inspect(url).error.code).toBe('ambiguous-path');
    },
  );

  test('a label of another charset is corrected', () => {
    expect(repair('/?ie=gbk&q=%25E6%2597%25A5', { ...GBK, charsetParams: ['ie'] })).toBe(
      '/?ie=utf-8&q=%E6%97%A5',
    );
  });
});

describe('mojibake', () => {
  // biome-ignore format: a table
  const TEXTS = [
    'café', 'Größe', 'à', 'ÉCOLE', 'Łódź', 'știri', 'ȘTIRI', 'привет', 'ΑΘΗΝΑ', 'שלום', '日本語',
    '한국', 'what’s', '😀', 'Việt', '20 €', 'MÜNCHEN', 'Ô', 'AÔ', 'ABÔx', 'abÔ', 'aǒ',
    'Ȋ', 'éߒ', '钔', 'a钩', 'a钔é', 'ᒩ', 'ᙙ',
  ];

  test.each(TEXTS)('%s is restored from either charset', (text) => {
    for (const garble of [misread, misreadAsLatin1]) {
      expect(repair(`/a/${encode(garble(text))}`)).toBe(`/a/${encode(text)}`);
    }
  });

  test('up to five layers go at once', () => {
    expect(repair(`/${encode(applied(5, misread, 'é'))}`)).toBe('/%C3%A9');
    expectToStay(`/${encode(applied(6, misread, 'é'))}`);
  });

  test('it is found in what escape() wrote, and ASCII keeps its spelling', () => {
    expect(inspect('/%41+caf%u00C3%u00A9')).toMatchObject({
      url: '/%41+caf%C3%A9',
      findings: ['mojibake', 'percent-u'],
    });
  });

  // biome-ignore format: a table
  test.each([
    'NESCAFÉ®', 'JOSÉ’S', 'JOSÉ’S CAFÉ®', 'VÝŠKA', '«CAFÉ»', 'AMANHÃ…', 'Spaß“', 'Strauß’s', 'café…”', 'ášši',
    'créé', 'SÃO PAULO', 'Ã', 'é Ã©', 'Ã©日', 'Ã©Ł', 'Â…',
  ])('%s stays', (text) => {
    expectToStay(`/${encode(text)}`);
  });

  test('a part with raw text stays', () => {
    expectToStay('/é%C3%83%C2%A9');
  });
});

describe('UTF-8 by chance', () => {
  test.each([
    ['gbk', '%D1%A7%D0%A3', '学校'],
    ['gbk', '%CD%BC%C6%AC.jpg', '图片.jpg'],
    ['gbk', '%D0%BB%D0%BB', '谢谢'],
    ['gbk', '%25D0%25A1%25CB%25B5', '小说'],
    ['windows-1251', '%CD%B3', 'Ні'],
    [['gbk', 'windows-1252'], '%D1%A7%D0%A3%D1%A7%D0%A3', '学校学校'],
    ['euc-jp', '%CE%B9%C2%A7', '旅則'],
    ['euc-kr', '%C3%A5%C0%E5', '책장'],
    ['euc-kr', '%C4%A1%C5%B2', '치킨'],
    [['gbk', 'windows-1252'], '%D1%A7%D0%A3', '学校'],
  ])('in %s, %s is %s', (charset, part, text) => {
    expect(inspect(`/${part}`, { ...ON, charset })).toMatchObject({
      url: `/${encode(text)}`,
      charsets: [[charset].flat()[0]],
    });
  });

  test('it needs a charset in which the part is a word', () => {
    expectToStay('/%D0%A1%CB%B5');
    expectToStay('/%D0%A1%CB%B5', { ...ON, charset: 'windows-1252' });
    expectToStay('/%C7%AA%CB%B5', { ...ON, charset: 'windows-1252' });
    expectToStay('/%D0%A1%CB%B5', { ...ON, charset: 'shift_jis' });
    expectToStay('/%CB%B5%D0%A1', { ...ON, charset: 'shift_jis' });
    expectToStay('/%C5%BF', { ...ON, charset: 'windows-1250' });
  });

  // One for each alphabet, and for each place where a sign can stand.
  // biome-ignore format: a table
  const WRITING = [
    'çè', 'ñó', 'þý', 'øå', 'õü', 'šť', 'űé', 'óż', 'çı', 'ģī', 'ươ', 'ġħ', 'ʻī', 'где', 'ЭТЮ',
    'ѣде', 'аң', 'ӣн', 'ӧд', 'ӳҫ', 'æз', 'аҩ', 'ένα', 'ով', 'שער', 'جدا', 'ܡܢ', 'ޣަ', 'ߡߢ',
    '«да»', '¿é', 'м²', '°С', 'λ·μ', '±½', '÷', '§§', '©', '½', 'į', 'é', 'ää', 'ее', 'С',
    'café', 'čaj', 'aĳƣ', 'ĳƣa', '10 ¼', '中', 'é中',
  ];

  test.each(WRITING)('%s is writing, and stays', (text) => {
    expectToStay(`/${encode(text)}`, GBK);
  });

  // biome-ignore format: a table
  test.each([
    'С˵', 'Ѩá', 'éд', 'ñø', 'аҩң', 'да«', '»да', '«««да', 'да»»»', 'λ·д·м', '¼¼', '\u0323',
    'аС', 'ѣ', 'ѣѣ', 'ܡ', 'ڤ', 'ññ', 'лл', 'ЦЦ', 'ԴԴ', 'ġ', '¼', '¡¡', 'да ѣ', 'aĳд', 'дĳa',
  ])('%s is no writing', (text) => {
    expect(doubtAbout(encode(text))).toBe('odd');
    expect(mayBeGarbled(`/${encode(text)}`, true)).toBe(true);
    expect(mayBeGarbled(`/${encode(text)}`, false)).toBe(false);
  });

  test.each(['аСд', 'даС', 'ѣа', 'аѣ', 'ñóó', 'ññó', 'ġ-1', '1-ġ', '¡¡ 1', '1 ¡¡'])(
    '%s may be writing',
    (text) => {
      expect(doubtAbout(encode(text))).not.toBe('odd');
    },
  );

  test('chance makes no rare bytes, and nothing long', () => {
    expectToStay('/%D0%A0%CB%B5', GBK);
    expectToStay('/%D0%9F%CB%B5', GBK);
    const ofLength = (length) => `/${'%D0%A1%CB%B5'.padEnd(length, '-')}`;
    expect(inspect(ofLength(256), GBK).findings).toEqual(BY_CHANCE);
    expectToStay(ofLength(257), GBK);
  });

  test('a second part in the same charset is evidence for a word of one or two letters', () => {
    const [beijing, small, yes] = ['%B1%B1%BE%A9', '%D0%A1', '%D0%B4%D0%B0'];
    for (const charset of ['gbk', ['gbk', 'windows-1252']]) {
      const text = (url) => decodeURI(repair(url, { ...ON, charset }));
      expect(text(`/${small}/${beijing}?q=${yes}`)).toBe('/小/北京?q=写邪');
      expect(text(`/%D1%A7%D0%A3/${small}`)).toBe('/学校/小');
      expect(text(`/${beijing}/${yes}${small}/${yes}-${small}/caf%C3%A9`)).toBe(
        '/北京/даС/да-С/café',
      );
    }
  });

  test('the same charset under another label is evidence too', () => {
    const overrides = [{ param: 'r', charset: 'gb2312' }];
    expect(decodeURI(repair('/%B1%B1%BE%A9?r=%D0%A1', { ...GBK, overrides }))).toBe('/北京?r=小');
  });

  test('a part that the table left in an unknown charset stays', () => {
    expect(inspect('/%D0%A1%CB%B5%B1%B1-%/', GBK).findings).toEqual(['unknown-charset']);
  });

  test('another charset is no evidence, nor is an alphabet', () => {
    const overrides = [{ param: 'r', charset: 'euc-kr' }];
    expect(repair('/%B1%B1%BE%A9?r=%D0%A1', { ...GBK, overrides })).toBe(
      '/%E5%8C%97%E4%BA%AC?r=%D0%A1',
    );
    expect(decodeURI(repair('/%E4%EE%EC/%D0%B3', { ...ON, charset: 'windows-1251' }))).toBe(
      '/дом/г',
    );
    expect(repair('/%A1%D2%C3/%E4%B8%AD%25', { ...ON, charset: 'windows-874' })).toMatch(
      /%E4%B8%AD%25$/,
    );
  });

  test('a query that declares its charset is believed', () => {
    const options = { ...ON, charset: 'utf-8', charsetParams: ['ie'] };
    expect(repair('/%C3%A8?ie=gbk&q=%C3%A8', options)).toBe('/%C3%A8?ie=utf-8&q=%E7%8C%AB');
    expect(repair('/?ie=gbk&q=%C3%A8', options)).toBe('/?ie=utf-8&q=%E7%8C%AB');
    expectToStay('/?ie=utf-8&q=%D0%A1%CB%B5', { ...options, charset: 'gbk' });
  });

  test('what an escape spells is meant', () => {
    expect(inspect('/%u0421%u02F5', GBK)).toMatchObject({ findings: ['percent-u'] });
  });
});

describe('the cut end of a path', () => {
  test.each([
    ['/%E6%97%A5%E6%9C', '/%E6%97%A5'],
    ['/%E6%97%A5%E6%9?q=1', '/%E6%97%A5?q=1'],
    ['/%E6%97%A5%#top', '/%E6%97%A5#top'],
    ['/caf%C3%A9%C3', '/caf%C3%A9'],
    ['/%C3%A9%E6%97', '/%C3%A9'],
    ['/%C3%A9%', '/%C3%A9'],
    ['/%D0%B4%D0%B0%D0%B4%D0', '/%D0%B4%D0%B0%D0%B4'],
  ])('%s becomes %s, with a charset too', (url, repaired) => {
    for (const charset of [undefined, 'gbk', ['gbk', 'big5']]) {
      expect(inspect(url, { ...ON, charset })).toMatchObject({ url: repaired });
    }
  });

  test.each(['/%E6%97%A5%E6/x', '/caf%E9', '/%E6%97', '/100%', '/?q=%E6%97%A5%E6'])(
    '%s stays',
    (url) => {
      expect(inspectUrl(url, ON)).toBeUndefined();
    },
  );

  test('an unfinished escape is not dropped, which could leave a dot segment', () => {
    expect(inspect('/a/..%uD83D', ON).error.code).toBe('lone-surrogate');
    expect(normalizeUrl('/%u65E5%C3%A9%u67', ON)).toBe('/%E6%97%A5%C3%A9%25u67');
  });

  test('legacy text that only looks cut is converted', () => {
    expect(decodeURI(repair('/%D0%A1%E6%A4', GBK))).toBe('/小妞');
    expect(repair('/%D0%A1%E6%A4', ON)).toBe('/%D0%A1');
    expect(repair('/%D0%A1%E6', GBK)).toBe('/%D0%A1');
    expect(repair('/%D0%A1%E6', { ...ON, charset: ['gbk', 'big5'] })).toBe('/%D0%A1%E6');
  });
});

test.each(['/café-crème', '/été/à/école', '/日本語', '/привет', '/100%25', '/l’été'])(
  'the screen clears %s',
  (text) => {
    expect(mayBeGarbled(encodeURI(text).replace('%2525', '%25'), true)).toBe(false);
  },
);
