import { afterEach, expect, test, vi } from 'vitest';

/** A copy of the core that has not warned yet, and what it prints. */
async function freshCore() {
  vi.resetModules();
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  return { ...(await import('../src/for-adapters.js')), warn };
}

afterEach(() => {
  vi.restoreAllMocks();
  Reflect.deleteProperty(globalThis, Symbol.for('percent-u.preload'));
});

test.each(['/a?b', 'http://example.com/a?b'])(
  'an adapter that meets %s after the preload warns once, from any copy of the core',
  async (url) => {
    const { notePreloaded } = await freshCore();
    const { warnIfPreloaded, warn } = await freshCore();
    warnIfPreloaded(url);
    notePreloaded('/a?b');
    warnIfPreloaded('/other');
    expect(warn).not.toHaveBeenCalled();

    warnIfPreloaded(url);
    notePreloaded('/a?b');
    warnIfPreloaded(url);
    const advice =
      /handled a request.*Remove the preload.*PERCENT_U_CONFIG.*replaces the preload\.$/;
    expect(warn.mock.calls).toEqual([[expect.stringMatching(advice)]]);
  },
);

test('a form that something else has read is warned of once', async () => {
  const { warnOfEarlierReader, warn } = await freshCore();
  warnOfEarlierReader();
  warnOfEarlierReader();
  const advice = /^percent-u: a form was not repaired.*before the body parser\.$/;
  expect(warn.mock.calls).toEqual([[expect.stringMatching(advice)]]);
});
