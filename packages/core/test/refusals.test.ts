import { expect, test } from 'vitest';
import {
  createNormalizer,
  decodeComponent,
  inspectUrl,
  normalizeQuery,
  normalizeUrl,
  PercentUError,
} from '../src/index.js';

test('a refusal is a URIError with a code, a status and an offset, and lists every finding', () => {
  const { error, ...report } = inspectUrl('/ok/a%u002Fb?q=%E9%uD83D');
  expect(report).toEqual({
    original: '/ok/a%u002Fb?q=%E9%uD83D',
    url: '/ok/a%u002Fb?q=%E9%uD83D',
    findings: ['hidden-ascii', 'latin1', 'lone-surrogate', 'percent-u'],
  });
  expect(error).toBeInstanceOf(PercentUError);
  expect(error).toBeInstanceOf(URIError);
  expect({ ...error }).toStrictEqual({
    name: 'PercentUError',
    code: 'ambiguous-path',
    status: 400,
    statusCode: 400,
    expose: true,
    offset: 4,
  });
});

test.each([
  [
    '/a%u002Fb',
    'The path segment "a%u002Fb" would gain a slash, a backslash or a control character once repaired, and so lead somewhere else.',
  ],
  [
    '/%u002E',
    'The path segment "%u002E" could be read as "." or ".." once repaired, and so lead somewhere else.',
  ],
  [
    '/%uD83D',
    `"%uD83D" holds half a surrogate pair, which has no UTF-8 form. It may have been cut short.`,
  ],
  [
    `/${'%u65E5'.repeat(20)}`,
    'The input needs repair but is too long: 121 characters, where the limit is 100.',
  ],
])('the message for %s names the cause', (url, message) => {
  expect(inspectUrl(url, { maxLength: 100 }).error.message).toBe(message);
});

test('a message holds only a short, escaped excerpt', () => {
  const messageFor = (rest) => inspectUrl(`/%uD83D${rest}`).error.message;
  expect(messageFor('<b>"\n\x1B\u202E')).toContain(
    '"%uD83D\\u003cb\\u003e\\u0022\\u000a\\u001b\\u202e" holds',
  );
  expect(messageFor('x'.repeat(34))).toContain(`"%uD83D${'x'.repeat(34)}" holds`);
  expect(messageFor('x'.repeat(5000))).toContain(`"%uD83D${'x'.repeat(34)}"... holds`);
});

test.each([
  ['/%uD83D/x/%u002F/%u005C', {}, 'ambiguous-path', 10],
  ['/%u65E5/%uD83D/%uDE00', {}, 'lone-surrogate', 8],
  ['http://example.test/?a=1&b=%uD83D', { loneSurrogate: 'reject' }, 'lone-surrogate', 27],
  ['/?a=%u65E5&%uD83D=1', { loneSurrogate: 'reject' }, 'lone-surrogate', 11],
  ['/%25u65E5/%25u002F', { doubleEncoded: true }, 'ambiguous-path', 10],
  ['/%u002F', { maxLength: 6 }, 'too-long', 0],
])(
  '%s is refused by the first row that applies, at its leftmost part',
  (url, options, code, offset) => {
    expect(inspectUrl(url, options).error).toMatchObject({ code, offset });
  },
);

test('every ASCII escape in a path is refused just when it is a separator or a control', () => {
  const codes = Array.from({ length: 0x80 }, (_, code) => code);
  const refused = codes.filter(
    (code) => inspectUrl(`/a%u${code.toString(16).padStart(4, '0')}b`).error,
  );
  expect(refused).toEqual([...codes.slice(0, 0x20), 0x2f, 0x5c, 0x7f]);
});

test('a URL that is too long is refused with 414', () => {
  expect(() => normalizeUrl('/%u65E5', { maxLength: 6 })).toThrow(
    expect.objectContaining({ code: 'too-long', status: 414, statusCode: 414, offset: 0 }),
  );
  expect(normalizeUrl('/%u65E5', { maxLength: 7 })).toBe('/%E6%97%A5');
  expect(decodeComponent('%u65E5', { maxLength: 6 })).toBe('日');
  expect(normalizeQuery('%u65E5', { maxLength: 6 })).toBe('%E6%97%A5');
});

test('only what needs repair is too long', () => {
  const short = createNormalizer({ maxLength: 4, charset: 'latin1', ignoreParams: ['id'] });
  expect(short.inspectUrl('/%FF%FEa?id=%u65E5')).toMatchObject({ findings: ['unknown-charset'] });
  expect(short.inspectUrl('/%20/caf%E9').error.code).toBe('too-long');
  expect(short.decodeComponent('caf%C3%A9')).toBe('café');
  expect(() => short.decodeComponent('caf%E9')).toThrow('too long');
});
