import { afterEach, expect, test, vi } from 'vitest';

/** A copy of the core that has not warned yet, and what it prints. */
async function freshCore() {
  vi.resetModules();
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  return { ...(await import('../src/for-adapters.js')), warn };
}

afterEach(() => vi.restoreAllMocks());

test('a form that something else has read is warned of once', async () => {
  const { warnOfEarlierReader, warn } = await freshCore();
  warnOfEarlierReader();
  warnOfEarlierReader();
  const advice = /^percent-u: a form was not repaired.*before the body parser\.$/;
  expect(warn.mock.calls).toEqual([[expect.stringMatching(advice)]]);
});
