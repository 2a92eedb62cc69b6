import { expect, test } from 'vitest';
import { inspectUrl, normalizeUrl } from '../src/index.js';
import { CASES, toOptions } from './support/cases.js';
import { referenceInspect } from './support/reference.js';

test.each(CASES.filter(({ error }) => !error))('$about: $input', (expected) => {
  const { input, url, findings, charsets } = expected;
  const options = toOptions(expected.options);
  expect(normalizeUrl(input, options)).toBe(url);
  expect(inspectUrl(input, options)).toEqual(
    findings.length > 0 ? { original: input, url, findings, charsets } : undefined,
  );
  expect(referenceInspect(input, expected.options)).toEqual({ url, findings, charsets });
});

test.each(CASES.filter(({ error }) => error))('$about: $input is refused', (expected) => {
  const { input, error: code } = expected;
  const options = toOptions(expected.options);
  expect(() => normalizeUrl(input, options)).toThrow(expect.objectContaining({ code }));
  expect(inspectUrl(input, options)).toMatchObject({
    original: input,
    url: input,
    error: { code },
  });
  expect(referenceInspect(input, expected.options).code).toBe(code);
});
