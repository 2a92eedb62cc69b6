import { describe, expect, test } from 'vitest';
import { decodeComponent, inspectUrl } from '../src/index.js';
import { toOptions } from './support/cases.js';
import { planOf } from './support/requests.js';

function cookie(value, options) {
  const request = { headers: { cookie: `a=${value}` } };
  const plan = planOf('/', { ...toOptions(options), cookies: true }, request);
  const [{ findings, charsets }] = plan.events;
  return { url: plan.cookie?.slice('a='.length) ?? value, findings, charsets };
}
const unknown = (value) => ({ url: value, findings: ['unknown-charset'] });

const TOKYO = '%93%8C%8B%9E%93s';
const DETECT = { charset: ['shift_jis', 'euc-jp'] };

describe('a cookie', () => {
  test.each([
    ['control characters in Latin-1', '%93%8C%8B%9E', {}],
    ['too many accents in a row', '%B1%B1%BE%A9', {}],
    ['a stray % beside its bytes', 'caf%E9%', {}],
    ['broken UTF-16', '%FF%FEa', {}],
    ['bytes that the charset lacks', '%93%8C%81', { charset: 'shift_jis' }],
    ['bytes that detect() is not sure of', 'caf%E9', DETECT],
  ])('with %s stays, though decodeComponent gives text', (_, value, options) => {
    expect(cookie(value, options)).toEqual(unknown(value));
    expect(decodeComponent(value, toOptions(options))).toBe(unescape(value));
  });

  test('is converted if it looks like Latin-1 text, or is in the charset', () => {
    for (const options of [{}, { charset: 'shift_jis' }]) {
      expect(cookie('caf%E9', options)).toMatchObject({ url: 'caf%C3%A9', findings: ['latin1'] });
    }
    expect(cookie(TOKYO, DETECT)).toMatchObject({
      url: encodeURI('東京都'),
      charsets: ['shift_jis'],
    });
    expect(cookie('%FF%FE%E5e').charsets).toEqual(['utf-16le']);
  });
});

test('decodeComponent has no budget', () => {
  expect(decodeComponent(TOKYO, toOptions(DETECT))).toBe('東京都');
});

test('a URL, cookies and a form share one budget of guesses', () => {
  const list = (count, separator) => new Array(count).fill(`q=${TOKYO}`).join(separator);
  const guessesIn = (inForm) => {
    const headers = { cookie: list(2, ';'), 'content-type': 'application/x-www-form-urlencoded' };
    const options = { ...toOptions(DETECT), cookies: true, forms: true };
    const { decideForm, events } = planOf(`/?${list(19, '&')}`, options, { headers });
    decideForm(Buffer.from(list(inForm, '&')));
    return events.map(({ findings }) => findings.includes('guessed-charset'));
  };
  expect(guessesIn(3)).toEqual([true, true, true, true]);
  expect(guessesIn(4)).toEqual([true, true, true, false]);
});

test('what is too long has no findings, and its fragment does not count', () => {
  const options = { maxLength: 5 };
  expect(inspectUrl('/%u65E5', options)).toMatchObject({
    findings: [],
    error: { code: 'too-long' },
  });
  expect(inspectUrl('/a#%u65E5', options)).toBeUndefined();
});
