import { describe, expect, test } from 'vitest';
import { formReport, gistOf, planOf } from './support/requests.js';

const KIB = 1024;
const FORWARDS = { adapter: { forwards: true } };
const TOO_LONG = { code: 'too-long', message: expect.stringContaining('too large') };

/** A header that brings the size of a head to `size`, where `rest` is the size of all else. */
const padding = (size, rest) => ({ x: 'x'.repeat(size - rest - 'x: \r\n'.length) });

describe('a URL that grows by 3', () => {
  const URL = '/?%u65E5';
  const inHeadOf = (size, options, request) =>
    planOf(URL, options, { headers: { ':path': URL, ...padding(size, URL.length) }, ...request });

  // biome-ignore format: a table
  test.each([
    // size of the head  rewritten  forwarded  redirect   fallback
    [8 * KIB - 259,     ['rewrite', 'rewrite', 301,       'watch']],
    [8 * KIB - 258,     ['rewrite', 'pass',    'rewrite', 'pass']],
    [8 * KIB + 256,     ['rewrite', 'pass',    'rewrite', 'pass']],
    [8 * KIB + 257,     ['rewrite', 'rewrite', 301,       'watch']],
    [16 * KIB - 259,    ['rewrite', 'rewrite', 301,       'watch']],
    [16 * KIB - 258,    ['rewrite', 'pass',    'rewrite', 'pass']],
    [16 * KIB + 257,    ['rewrite', 'rewrite', 301,       'watch']],
  ])('in a head of %i bytes gives %j', (size, expected) => {
    const ways = [[{}], [{}, FORWARDS], [{ mode: 'redirect' }], [{ mode: 'fallback' }]];
    expect(ways.map((way) => gistOf(inHeadOf(size, ...way)))).toEqual(expected);
  });

  test.each(['rewrite', 'fallback'])('%s: says why it was left', (mode) => {
    const { events, request } = inHeadOf(16 * KIB, { mode }, FORWARDS);
    expect(events).toMatchObject([{ action: 'pass', url: URL, error: TOO_LONG }]);
    expect(request.percentU).toMatchObject({ url: URL, error: TOO_LONG });
  });
});

test("a URL's own line counts, where the head is past that limit already", () => {
  const request = { ...FORWARDS, headers: padding(5000, 0) };
  const gist = (count) => gistOf(planOf(`/?${'%u65E5'.repeat(count)}`, {}, request));
  expect([800, 1000].map(gist)).toEqual(['rewrite', 'pass']);
});

test("a path that no strict server would take as it is may grow to Node's limit", () => {
  const gist = (count) => gistOf(planOf(`/${'%u65E5'.repeat(count)}`, {}, FORWARDS));
  expect([1000, 2000].map(gist)).toEqual(['rewrite', 'pass']);
});

test('a URL that does not grow is repaired at any size', () => {
  const headers = padding(16 * KIB, 0);
  expect(gistOf(planOf('/%u00E9', {}, { ...FORWARDS, headers }))).toBe('rewrite');
});

test('padding cannot get hidden ASCII past the redirect', () => {
  const { error } = planOf('/%u0061%u65E5%u65E5', {}, { headers: padding(16 * KIB, 0) });
  expect(error).toMatchObject(TOO_LONG);
});

test('inside the process, neither a URL nor a cookie is left for its size', () => {
  const long = '%u65E5'.repeat(1900);
  const plan = planOf(`/?q=${long}`, { cookies: true }, { headers: { cookie: `a=${long}` } });
  expect([plan.rewrite.url, plan.cookie].map(decodeURI)).toEqual(
    ['/?q=', 'a='].map((start) => start + unescape(long)),
  );
});

test('behind a proxy, a query that would outgrow the redirect waits for the second request', () => {
  const [query, request] = [`?q=${'%u65E5'.repeat(1900)}`, { headers: { via: '1.1 a' } }];
  const { status, location } = planOf(`/%u65E5${query}`, {}, request);
  expect([status, location]).toEqual([307, `/%E6%97%A5${query}`]);
  expect(gistOf(planOf(location, {}, request))).toBe('rewrite');
});

describe('cookies that are forwarded', () => {
  const days = (count) => '%u65E5'.repeat(count);
  const actionsFor = (cookie, headers, url = '/') =>
    planOf(url, { cookies: true }, { headers: { cookie, ...headers }, ...FORWARDS }).events.map(
      ({ action, error }) => error?.code ?? action,
    );

  test('are repaired while there is room, and the others stay as they came', () => {
    const cookie = `a=${days(640)}; b=${days(640)}; c=${days(640)}; d=%u65E5`;
    const plan = planOf('/', { cookies: true }, { headers: { cookie }, ...FORWARDS });
    const day = '%E6%97%A5';
    expect(plan.cookie).toBe(
      `a=${day.repeat(640)}; b=${day.repeat(640)}; c=${days(640)}; d=${day}`,
    );
    expect(plan.events.map(({ error }) => error)).toMatchObject([
      undefined,
      undefined,
      TOO_LONG,
      undefined,
    ]);
  });

  test.each([
    [8 * KIB - 259, 'rewrite'],
    [8 * KIB - 258, 'too-long'],
    [12 * KIB, 'rewrite'],
    [16 * KIB - 258, 'too-long'],
    [40 * KIB, 'too-long'],
  ])('one that grows by 3 in a head of %i bytes gives %s', (size, expected) => {
    const rest = '/cookie: a=%u65E5\r\n'.length;
    expect(actionsFor('a=%u65E5', padding(size, rest))).toEqual([expected]);
  });

  test('their own line counts, where the head is past that limit already', () => {
    expect(actionsFor(`a=${days(1000)}`, padding(5000, 0))).toEqual(['too-long']);
  });

  test("the URL's repair takes its room first", () => {
    const cookie = `a=${days(400)}`;
    expect(actionsFor(cookie, {}, `/${'x'.repeat(3000)}`)).toEqual(['rewrite']);
    expect(actionsFor(cookie, {}, `/${days(500)}`)).toEqual(['rewrite', 'too-long']);
  });

  test('one that is left for another reason is not called too long', () => {
    expect(actionsFor('a=%u003C')).toEqual(['pass']);
  });
});

describe('a large form', () => {
  const fields = (count) => Array(count).fill('a=%u65E5').join('&');

  test('is repaired up to 5,000 encoded values, however many plain ones it has', () => {
    const plain = '&b=1'.repeat(50_000);
    expect(decodeURI(formReport(fields(5000) + plain).url)).toBe(unescape(fields(5000)) + plain);
    expect(formReport(fields(5001))).toEqual({ url: fields(5001), findings: [] });
  });

  test('is not searched for garbled text past 64 KiB', () => {
    const findingsAt = (length) =>
      formReport('a=%u65E5&b=%C3%83%C2%A9&c='.padEnd(length, 'x'), undefined, { garbled: true })
        .findings;
    expect(findingsAt(64 * KIB)).toEqual(['mojibake', 'percent-u']);
    expect(findingsAt(64 * KIB + 1)).toEqual(['percent-u']);
  });
});
