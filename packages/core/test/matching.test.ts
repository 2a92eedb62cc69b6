import { describe, expect, test } from 'vitest';
import { createNormalizer, inspectUrl, normalizeQuery } from '../src/index.js';
import { compileOptions, settingsFor } from '../src/options/settings.js';
import { requestSettings } from '../src/policy/context.js';
import { planOf, policyOf } from './support/requests.js';

const matches = (entry, url, host) => {
  const options = { overrides: [{ ...entry, strayPercent: true }] };
  return planOf(url, options, { headers: { host } }).events.length > 0;
};

function adapterSettingsOf(urls, options, hostname) {
  const settings = settingsFor(options, hostname, urls.original);
  const { mode, redirectStatus, forms, cookies } = requestSettings(
    { options, hostname, settings },
    urls,
  );
  return { mode, redirectStatus, forms, cookies };
}

describe('host', () => {
  test.each([
    ['ru.example.com', 'ru.example.com'],
    ['ru.example.com', 'RU.Example.COM:8080'],
    ['ru.example.com', 'ru.example.com.'],
    ['ru.example.com', 'ru.example.com.:80'],
    ['RU.example.com.', 'ru.example.com'],
    ['ru.example.com', 'me:p@ss@ru.example.com'],
    ['*.example.com', 'a.example.com'],
    ['*.example.com', 'a.b.example.com:1'],
    ['*.EXAMPLE.com', 'a.example.com.'],
    ['пример.рф', 'xn--e1afmkfd.xn--p1ai'],
    ['*.xn--p1ai', 'ПРИМЕР.РФ'],
    ['[::1]', '[0:0:0:0:0:0:0:1]:8080'],
    ['[2001:DB8::1]', '[2001:db8::1]'],
    ['127.0.0.1', '127.0.0.1:3000'],
    ['my_app', 'my_app:3000'],
    ['*.test', `${'a'.repeat(248)}.test`],
  ])('%s matches %s, in a header and in a URL', (host, sent) => {
    expect(() => createNormalizer({ overrides: [{ host }] })).not.toThrow();
    expect(matches({ host }, '/1%', sent)).toBe(true);
    expect(matches({ host }, `https://${sent}/1%`)).toBe(true);
    expect(matches({ host }, `https://${sent}?1%`)).toBe(true);
  });

  test.each([
    ['example.com', 'ru.example.com'],
    ['ru.example.com', 'example.com'],
    ['ru.example.com', 'ru.example.com.evil.test'],
    ['ru.example.com', 'ru.example.com@evil.test'],
    ['ru.example.com', 'ru.example.com:x'],
    ['ru.example.com', ''],
    ['*.example.com', 'example.com'],
    ['*.example.com', 'badexample.com'],
    ['*.test', `${'a'.repeat(249)}.test`],
    ['[::1]', '[::2]'],
  ])('%s does not match %j', (host, sent) => {
    expect(matches({ host }, '/1%', sent)).toBe(false);
    expect(matches({ host }, `https://${sent}/1%`)).toBe(false);
  });

  test("an absolute URL's host wins over the header, and // starts a path", () => {
    expect(matches({ host: 'a.test' }, 'http://b.test/1%', 'a.test')).toBe(false);
    expect(matches({ host: 'a.test' }, 'http://a.test/1%', 'b.test')).toBe(true);
    expect(matches({ host: 'a.test' }, '//a.test/1%')).toBe(false);
  });

  test('text without a host takes no entry that has one', () => {
    const options = { overrides: [{ host: 'a.test', strayPercent: true }] };
    expect(inspectUrl('/1%', options)).toBeUndefined();
    expect(normalizeQuery('a=1%', options)).toBe('a=1%');
  });

  test('an entry with a host, a path and a param needs all three', () => {
    const entry = { host: 'a.test', path: '/p', param: 'q' };
    expect(matches(entry, '/p?q=%', 'a.test')).toBe(true);
    expect(matches(entry, '/p?q=%', 'b.test')).toBe(false);
    expect(matches(entry, '/x?q=%', 'a.test')).toBe(false);
    expect(matches(entry, '/p?r=%', 'a.test')).toBe(false);
  });

  test('a later entry wins, however narrow its host', () => {
    const wide = { host: '*.test', strayPercent: true };
    const narrow = { host: 'a.test', strayPercent: false };
    const [wideLast, narrowLast] = [
      [narrow, wide],
      [wide, narrow],
    ].map((overrides) => createNormalizer({ overrides }));
    expect(wideLast.normalizeUrl('http://a.test/%')).toBe('http://a.test/%25');
    expect(narrowLast.normalizeUrl('http://b.test/%')).toBe('http://b.test/%25');
    expect(narrowLast.normalizeUrl('http://a.test/%')).toBe('http://a.test/%');
  });

  test.each(
    [
      1,
      ['a.test'],
      '',
      '*',
      '*.',
      '.a.test',
      'a..test',
      'a.*.test',
      '*a.test',
      'a.test:80',
      'http://a.test',
      'a.test/',
      'me@a.test',
      'a test',
      'a.test, b.test',
      '::1',
      '[::1]:80',
      '[::g]',
      'a<b',
    ].map((host) => [host]),
  )('%j is refused as a host', (host) => {
    expect(() => createNormalizer({ overrides: [{ host }] })).toThrow(
      'option overrides[0].host takes a host with no scheme, port or path, such as "ru.example.com" or "*.example.com"; got',
    );
  });
});

describe('path', () => {
  test.each([
    ['/jp/*', '/jp'],
    ['/jp/**', '/jp'],
    ['/jp*', '/jp'],
    ['/jp/old/*.html', '/jp/old'],
    ['/jp/*/old', '/jp'],
    ['/jp/(.*)', '/jp'],
    ['/jp/:rest*', '/jp'],
    ['/jp/*rest', '/jp'],
    ['/jp/{*rest}', '/jp'],
    ['/日本/*', '/日本'],
    ['/*', '/'],
  ])('%s is refused, and the message says to write %s', (path, right) => {
    expect(() => createNormalizer({ overrides: [{ path }] })).toThrow(
      `. A path has no wildcards, and covers all that lies below it. Write "${right}"`,
    );
  });

  test.each(['jp/*', 'jp/old', '/jp?', 5, null])('%j is refused with no such advice', (path) => {
    expect(() => createNormalizer({ overrides: [{ path }] })).toThrow(/such as "\/ru"; got \S+$/);
  });

  test('a * between letters is part of a name', () => {
    expect(
      inspectUrl('/a*b/%', { overrides: [{ path: '/a*b', strayPercent: true }] }),
    ).toBeDefined();
  });

  test.each([
    ['/a/b', '/a/%', false],
    ['/a/b', '/a?b/%', false],
    ['/a', '/A/%', true],
    ['/z', '/Z/%', true],
    ['/a//', '/a?%', true],
    ['/a', '/a#?', false],
    ['/key', '/\u212Aey/%', false],
    ['/É/Ab', '/É/aB/%', true],
    ['/ÉAb', '/ÉaB/%', true],
    ['/a b', '/a%20b/%', true],
    ['/', 'a/%', false],
    ['/', 'http://a.test?%', true],
  ])('%s and %s: %s', (path, url, expected) => {
    expect(matches({ path }, url)).toBe(expected);
  });
});

test('every combination of many hosts, paths and parameters gets its own settings, again and again', () => {
  const numbers = Array.from({ length: 70 }, (_, index) => index);
  const { normalizeUrl } = createNormalizer({
    overrides: numbers.flatMap((n) => [
      { host: `h${n}.test`, charset: n % 2 ? 'latin1' : undefined },
      { path: `/p${n}`, doubleEncoded: n % 3 === 0 },
      { param: `q${n}`, strayPercent: n % 5 === 0 },
    ]),
  });
  for (const n of [...numbers, ...numbers]) {
    const inPath = normalizeUrl(`http://h1.test/p${n}/%25u65E5/%E9`);
    expect(inPath).toBe(`http://h1.test/p${n}/${n % 3 ? '%25u65E5' : '%E6%97%A5'}/%C3%A9`);
    const inQuery = normalizeUrl(`http://h2.test/p1?q${n}=%&r=%E9`);
    expect(inQuery).toBe(`http://h2.test/p1?q${n}=${n % 5 ? '%' : '%25'}&r=%E9`);
  }
});

describe('adapter settings', () => {
  const SITE = compileOptions({
    mode: 'reject',
    forms: true,
    overrides: [
      { path: '/', redirectStatus: 302 },
      { path: '/signed', mode: 'report', forms: false, cookies: ['city'] },
      { path: '/日', mode: 'fallback' },
      { path: '/%E9', mode: 'redirect' },
      { host: 'a.test', cookies: true },
    ],
  });
  const OUTSIDE = { mode: 'reject', redirectStatus: 302, forms: true, cookies: false };
  const at = (original, url = original, host) => adapterSettingsOf({ original, url }, SITE, host);

  test('have defaults', () => {
    expect(adapterSettingsOf({ original: '/', url: '/' }, compileOptions({}))).toEqual({
      mode: 'rewrite',
      forms: false,
      cookies: false,
    });
  });

  test.each([
    '/signed',
    '/SIGNED/a',
    '/signed#top',
    '/signed?up=/../',
    '/signed/a..b/%25252541',
    'http://..test/signed/',
  ])('%s gets those of its prefix', (url) => {
    expect(at(url)).toEqual({ ...OUTSIDE, mode: 'report', forms: false, cookies: ['city'] });
  });

  test.each([
    '/signedx',
    '//signed',
    '/a?/signed',
    'http://signed/a',
    'http://b.test/signed/../a',
    '/signed/..',
    '/signed/%2e%2E/a',
    '/signed/%252e%252e/a',
    '/signed/%u002E%u002E/a',
    '/signed/%uFF0E%uFF0E/a',
    '/signed/%EF%BC%8E%EF%BC%8E/a',
    '/signed/..;/a',
    '/signed/a\\..\\..\\a',
    '/signed/a%2F..%2F..%2Fa',
    '/signed/a#/../../a',
    '/signed/%2525252541',
  ])('%s is or could lead elsewhere, and does not', (url) => {
    expect(at(url)).toEqual(OUTSIDE);
  });

  test('a path whose repair could leave the prefix does not either, and keeps those of its host', () => {
    expect(at('/signed/%81D%81D', '/signed/%EF%BC%8E%EF%BC%8E')).toEqual(OUTSIDE);
    expect(at('/signed/..', '/signed/a')).toEqual(OUTSIDE);
    expect(at('/signed/..', undefined, 'a.test')).toEqual({ ...OUTSIDE, cookies: true });
  });

  test('a prefix may be that of the link as it came, or of its repair', () => {
    expect(at('/%u65E5/a', '/%E6%97%A5/a').mode).toBe('fallback');
    expect(at('/%E9/a', '/%C3%A9/a').mode).toBe('redirect');
  });

  test('a list of cookies is copied', () => {
    const cookies = ['city'];
    const settings = compileOptions({ cookies });
    cookies.pop();
    expect(adapterSettingsOf({ original: '/', url: '/' }, settings).cookies).toEqual(['city']);
  });

  test('the start of a longer path counts for nothing', () => {
    const overrides = [{ path: '/%u65E5/a/b' }, { path: '/日', mode: 'report' }];
    const link = { original: '/%u65E5/a/c', url: '/%E6%97%A5/a/c' };
    expect(adapterSettingsOf(link, compileOptions({ overrides })).mode).toBe('report');
  });

  test.each([
    [{}, false, false],
    [{ forms: false, cookies: [] }, false, false],
    [{ forms: true, cookies: false }, true, false],
    [{ cookies: true }, false, true],
    [{ cookies: ['a'] }, false, true],
  ])(
    'with the entry %j, forms are read: %s, and cookies: %s',
    (entry, readsForms, readsCookies) => {
      const policy = policyOf({ overrides: [{ path: '/a', ...entry }] });
      expect(policy).toMatchObject({ readsForms, readsCookies });
    },
  );

  test.each([{ mode: 'report' }, { redirectStatus: 302 }, { forms: false }, { cookies: true }])(
    'an entry with a param cannot set %j',
    (entry) => {
      expect(() => createNormalizer({ overrides: [{ param: 'q', ...entry }] })).toThrow(
        `option overrides[0].${Object.keys(entry)} applies to a whole URL`,
      );
    },
  );

  test('the functions check them, and are not swayed by them', () => {
    const options = { mode: 'reject', forms: true, overrides: [{ path: '/', mode: 'report' }] };
    expect(createNormalizer(options).normalizeUrl('/%u65E5')).toBe('/%E6%97%A5');
    expect(() => createNormalizer({ mode: 'fix' })).toThrow('option mode takes');
  });
});

describe('a repair that makes other options match is refused if they refuse its result', () => {
  test.each([
    [
      { path: '/日本', doubleEncoded: true },
      '/%u65E5%u672C/%25u002E%25u002E/x',
      'ambiguous-path',
      14,
    ],
    [
      { path: '/日', loneSurrogate: 'reject', doubleEncoded: true },
      '/%u65E5?a=%u65E5&b=%25uD83D',
      'lone-surrogate',
      19,
    ],
    [{ path: '/日', maxLength: 9, charset: 'latin1' }, '/%u65E5?%92', 'too-long', 0],
  ])('%j and %s', (entry, url, code, offset) => {
    const options = { overrides: [entry] };
    expect(inspectUrl(url, options)).toMatchObject({ url, error: { code, offset } });
    expect(() => createNormalizer(options).normalizeUrl(url)).toThrow(
      expect.objectContaining({ code }),
    );
  });
});

describe('a repair that reveals the name of a parameter', () => {
  const HIDDEN = '%25u0071';
  const normalizerFor = (entry) =>
    createNormalizer({ doubleEncoded: true, overrides: [{ param: 'q', ...entry }] });

  test('gives its value the options for that name', () => {
    const { inspectUrl, normalizeQuery } = normalizerFor({ charset: 'latin1' });
    const query = `${HIDDEN}=%92`;
    expect(decodeURI(normalizeQuery(query))).toBe('q=’');
    expect(inspectUrl(`/?${query}`)).toStrictEqual({
      original: `/?${query}`,
      url: `/?${normalizeQuery(query)}`,
      findings: ['double-encoded', 'hidden-ascii', 'legacy-charset', 'percent-u'],
      charsets: ['windows-1252'],
    });
  });

  test('names no charset if neither repair used one', () => {
    const cut = normalizerFor({ dropTruncated: true }).inspectUrl(`/?${HIDDEN}=%E6%97%A5%E6`);
    expect(decodeURI(cut.url)).toBe('/?q=日');
    expect(cut).not.toHaveProperty('charsets');
  });

  test('leaves a value that those options have no repair for', () => {
    expect(decodeURI(normalizerFor({}).normalizeQuery(`${HIDDEN}=a`))).toBe('q=a');
  });
});

test("one parameter's plus: 'keep' does not undo another's plus", () => {
  const overrides = [
    { param: 'a', plus: 'literal' },
    { param: 'b', plus: 'keep' },
  ];
  expect(normalizeQuery('a=+&b=+%u65E5', { overrides })).toBe('a=%2B&b=+%E6%97%A5');
});
