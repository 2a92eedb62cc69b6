/** Clean URLs beside a bare search, and old links beside the usual one-liner. */

import { strictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { createNormalizer, type RepairOptions } from 'percent-u';
import { loadConfig } from 'percent-u/config';
import { median, pairedRatio, printTable, verdict } from '../report.js';
import { cleanUrls, flat, legacyUrls, type Sample } from '../urls.js';
import { countRight, loopOver, type Repair, race } from './race.js';
import { englishLog, siteIn } from './sites.js';

const URLS = 2000;
const ROUNDS = 401;

const search: Repair = (url) => (url.indexOf('%u') === -1 ? url : '?');

const oneLiner: Repair = (url) =>
  url.replace(/(?:%u[0-9a-fA-F]{4})+/g, (run) => encodeURIComponent(unescape(run)));

const LABELS = ['shift_jis', 'euc-jp', 'gbk', 'windows-1251', 'euc-kr'];

/** Sections and parameters that the URLs have come first, so that lookups hit as well as miss. */
const PATHS = ['/wiki', '/search', '/blog/2009', '/file', '/ru', '/ja', '/zh', '/docs/old'];
const PARAMS = ['wd', 'keyword', 'title'];

/** Like the configuration that `scan` writes for a large site. */
const CONFIGURED = loadConfig({
  charset: ['shift_jis', 'euc-jp'],
  charsetParams: ['ie', '_charset_'],
  ignoreParams: ['sig', 'token'],
  overrides: Array.from({ length: 50 }, (_, index) => ({
    ...(index < 40
      ? { path: PATHS[index] ?? `/section-${index}` }
      : { param: PARAMS[index - 40] ?? `field${index}` }),
    charset: LABELS[index % LABELS.length],
  })),
});

const OPTIONS: Readonly<Record<string, RepairOptions>> = {
  default: {},
  configured: CONFIGURED,
  garbled: { garbled: true },
  everything: { ...CONFIGURED, garbled: true, doubleEncoded: true, strayPercent: true },
};

/** The links with an escape from public sources that need no option: one of each kind. */
function workedCases(): Sample[] {
  const file = new URL('../../../../packages/core/test/cases.jsonl', import.meta.url);
  return readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(({ about, input }) => about.includes('in the wild') && input.includes('%u'))
    .filter(({ options, error }) => !options && !error)
    .map(({ input, url }) => ({ url: flat(input), expected: url }));
}

function row(
  samples: readonly Sample[],
  baseline: Repair,
  ours: Repair,
  maxRatio: number,
): string[] {
  strictEqual(countRight(ours, samples), samples.length, 'percent-u got a URL wrong');
  const urls = Array.from(
    { length: URLS },
    (_, at) => (samples[at % samples.length] as Sample).url,
  );
  const [theirs = [], own = []] = race(
    [baseline, ours].map((repair) => ({ loop: loopOver(repair), urls })),
    ROUNDS,
  );
  const ratio = pairedRatio(own, theirs);
  const right = `${countRight(baseline, samples)}/${samples.length}`;
  return [
    right,
    median(own).toFixed(0),
    ratio.toFixed(2),
    verdict(`at most ${maxRatio}`, ratio <= maxRatio),
  ];
}

function raceOf(
  name: string,
  baseline: Repair,
  maxRatio: number,
  sets: Record<string, Sample[]>,
): void {
  const { inspectUrl } = createNormalizer(OPTIONS[name]);
  const ours: Repair = (url) => inspectUrl(url)?.url ?? url;
  printTable(`Options: ${name}. Baseline: ${baseline.name}`, [
    ['URLs', 'The baseline gets right', 'ns a URL', 'Time relative to the baseline', 'Target'],
    ...Object.entries(sets).map(([set, samples]) => [
      set,
      ...row(samples, baseline, ours, maxRatio),
    ]),
  ]);
}

function raceClean(name: string): void {
  raceOf(name, search, 1.2, {
    'Clean, mixed': cleanUrls(URLS),
    'Clean, English site': englishLog(URLS),
    'Clean, Japanese site': siteIn('Japanese', URLS),
    'Clean, French site': siteIn('French', URLS),
    'Clean, Russian site': siteIn('Russian', URLS),
  });
}

export const RACES: Readonly<Record<string, () => void>> = {
  ...Object.fromEntries(
    Object.keys(OPTIONS).map((name) => [`clean-${name}`, () => raceClean(name)]),
  ),
  old: () =>
    raceOf('default', oneLiner, 0.85, { Worked: workedCases(), Generated: legacyUrls(URLS) }),
  'old-configured': () => raceOf('configured', oneLiner, 2.5, { Worked: workedCases() }),
};
