/** The six promises, and agreement with the reference, as checks of one generated input. */

import assert from 'node:assert/strict';
import { isUtf8 } from 'node:buffer';
import { createNormalizer, inspectUrl } from '../../src/index.js';
import { locationOf } from '../../src/policy/location.js';
import { isUtf8ByChance } from '../../src/repair/latin1.js';
import { toOptions } from './cases.js';
import { cut, isAmbiguous, referenceInspect } from './reference.js';

const ESCAPE = /%u[0-9A-Fa-f]{4}/;

const normalizerFor = (options) => createNormalizer(toOptions(options));

/** Whether the options or any of their overrides set this one. */
const uses = (options, name) => [options, ...(options.overrides ?? [])].some((set) => set[name]);

/** A normalizer for the options, with these changes made to them and to each of their overrides. */
function normalizerWith(changes, options) {
  const change = (set) => ({ ...set, ...changes });
  return normalizerFor({ ...change(options), overrides: options.overrides?.map(change) });
}

/** Repairs once, so that every check can look at the same result. */
export function trial(url, options) {
  const normalizer = normalizerFor(options);
  const report = normalizer.inspectUrl(url);
  const repaired = report?.url ?? url;
  const before = cut(url);
  return {
    url,
    options,
    normalizer,
    report,
    repaired,
    before,
    after: report ? cut(repaired) : before,
  };
}

const GARBLINGS = /encoded-twice|mojibake|utf8-by-chance/;

const isGarbled = (report) => GARBLINGS.test(report?.findings.join() ?? '');

function handsOff({ url, options, report, before, after }) {
  if (!ESCAPE.test(url)) assert.equal(inspectUrl(url), undefined);
  for (const [index, { text, place }] of before.entries()) {
    const isWellFormed = () =>
      !/%(?![0-9A-Fa-f]{2})/.test(text) && isUtf8(Buffer.from(unescape(encodeRaw(text)), 'latin1'));
    const isOptedIn =
      (uses(options, 'doubleEncoded') && /25u/.test(text)) ||
      (uses(options, 'garbled') && isGarbled(report) && /%(25|[CD])/i.test(text)) ||
      (uses(options, 'plus') && text.includes('+')) ||
      (report?.findings.includes('latin1') && isUtf8ByChance(text)) ||
      isRelabelled(options, after[index]);
    if (!place || (!isOptedIn && isWellFormed())) assert.equal(after[index].text, text);
  }
}

const isRelabelled = (options, { place, text }) =>
  uses(options, 'charsetParams') && place === 'value' && text === 'utf-8';

const encodeRaw = (text) => text.replace(/[^\0-\x7F]/g, '-');

export function rightText(text, options) {
  const value = escape(`${text}日`);
  const latin1Only = Buffer.from(`${text}日`.replace(/[^\0-\xFF]/g, '-'), 'latin1');
  const normalizer = normalizerWith(
    { doubleEncoded: false, ignoreParams: undefined, maxLength: undefined },
    options,
  );
  const decoded = decodeURIComponent(normalizer.normalizeUrl(`/?q=${value}`).slice('/?q='.length));
  assert.equal(normalizer.decodeComponent(value), decoded);
  if (isGarbled(normalizer.inspectUrl(`/?q=${value}`))) return assert.ok(uses(options, 'garbled'));
  // The documented limit: Latin-1 that is also UTF-8, and is no real writing, is read as UTF-8.
  const asUtf8 = (run) => Buffer.from(run, 'latin1').toString();
  assert.equal(
    decoded,
    `${isUtf8(latin1Only) && !isUtf8ByChance(value) ? text.replace(/[\x80-\xFF]+/g, asUtf8) : text}日`,
  );
}

function noNewStructure({ options, before, after }) {
  assert.deepEqual(
    after.map(({ place }) => place),
    before.map(({ place }) => place),
  );
  const raw = (text) => text.replace(/%[0-9A-Fa-f]{2}/g, '');
  for (const [index, { text, place }] of before.entries()) {
    const output = after[index].text;
    if (output === text || isRelabelled(options, after[index])) continue;
    assert.ok(isSubsequence(raw(output), text), 'a repair writes only %HH');
    if (place === 'path') assert.ok(!isAmbiguous(text, output));
  }
}

function isSubsequence(sought, text) {
  let matched = 0;
  for (let index = 0; index < text.length; index++) if (text[index] === sought[matched]) matched++;
  return matched === sought.length;
}

function idempotent({ url, options, normalizer, report, repaired }) {
  if (!report || report.error) return;
  let current = repaired;
  let next = normalizer.inspectUrl(current);
  // A refusal for length has no findings, so they are sought under the default limit.
  const found = () =>
    next.error?.code === 'too-long'
      ? normalizerWith({ maxLength: undefined }, options).inspectUrl(current)
      : next;
  const mayNeedMore = () =>
    (uses(options, 'doubleEncoded') && report.findings.includes('hidden-ascii')) ||
    (uses(options, 'garbled') && isGarbled(found()));
  // Each further pass uses up a "u" of the input, an escape that spelled one, or a layer.
  for (let passes = url.length; passes > 0 && next && mayNeedMore(); passes--) {
    if (next.url === current) return;
    current = next.url;
    next = normalizer.inspectUrl(current);
  }
  assert.equal(next?.error, undefined);
  assert.equal(next?.url ?? current, current);
}

function sameOrigin({ repaired }) {
  for (const prefix of ['', '/app']) {
    const location = locationOf(repaired, prefix);
    assert.match(location, /^\/[!-~]*$/);
    assert.equal(new URL(location, 'https://asked.test/a/b').origin, 'https://asked.test');
  }
}

/** Time and memory are measured by the benchmark. This checks the size, and that nothing throws. */
function bounded({ url, repaired, normalizer }) {
  // The most is one raw ASCII byte of UTF-16 that becomes half of nine characters.
  assert.ok(repaired.length <= 5 * url.length);
  for (const read of [normalizer.normalizeQuery, normalizer.decodeComponent]) {
    try {
      assert.ok(read(url).length <= 5 * url.length);
    } catch (error) {
      if (error.name !== 'PercentUError') throw error;
    }
  }
}

export function agreesWithReference({ url, options, report, repaired }) {
  const refusal = report?.error && { code: report.error.code, offset: report.error.offset };
  const charsets = report?.charsets && { charsets: report.charsets };
  const actual = { url: repaired, findings: report?.findings ?? [], ...charsets, ...refusal };
  assert.deepEqual(actual, referenceInspect(url, options));
  assert.notEqual(report?.findings.length === 0 && !report.error, true);
}

export const URL_PROMISES = {
  'hands off': handsOff,
  'no new structure': noNewStructure,
  idempotent,
  'same origin': sameOrigin,
  bounded,
};
