/** Time and memory at the largest sizes that the manual names. */

import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { measure } from '../logs/measure.js';
import { printTable, verdict } from '../report.js';
import { scratchFolder } from '../scratch.js';
import { COMMAND } from '../servers.js';
import { FLAGS, pageOf, writeLog } from './links.js';

const LINKS = 2_000_000;
const MAX_RATIO = 1.5;
const PAGES = 1_000_000;
const MAX_MIB = 500;

export async function measureLinks(): Promise<void> {
  const log = join(scratchFolder(), 'access.log');
  writeLog(log, LINKS);
  const rows: string[][] = [];
  const times: number[] = [];
  for (const format of ['csv', 'nginx', 'apache']) {
    const args = [COMMAND, 'redirects', log, ...FLAGS, '--format', format];
    const { cpuSeconds, peakMiB } = await measure(args);
    times.push(cpuSeconds);
    const ratio = cpuSeconds / (times[0] as number);
    rows.push([format, cpuSeconds.toFixed(1), ratio.toFixed(2), peakMiB.toFixed(0)]);
  }
  printTable(`Two million distinct old links, with ${FLAGS.join(' ')}`, [
    ['Format', 'CPU time (s)', 'Relative to the CSV', 'Peak memory (MiB)'],
    ...rows,
  ]);
  const isMet = Math.max(...times) <= MAX_RATIO * (times[0] as number);
  console.log(`\nA map, ${verdict(`at most ${MAX_RATIO} times the CSV`, isMet)}`);
}

export async function measurePages(): Promise<void> {
  const folder = scratchFolder();
  const [log, sitemap] = [join(folder, 'access.log'), join(folder, 'sitemap.xml')];
  writeLog(log, 10_000);
  writeFileSync(sitemap, '<urlset>');
  for (let start = 0; start < PAGES; start += 1000) {
    const urls = Array.from(
      { length: 1000 },
      (_, at) => `https://example.com${pageOf(start + at)}`,
    );
    const entries = urls.map((url) => `<url><loc>${url.replace('&', '&amp;')}</loc></url>\n`);
    appendFileSync(sitemap, entries.join(''));
  }
  appendFileSync(sitemap, '</urlset>');
  const args = [COMMAND, 'redirects', log, ...FLAGS, '--pages', sitemap];
  const { cpuSeconds, peakMiB } = await measure(args);
  console.log(
    `\nA sitemap of a million pages, and 10,000 old links: ${cpuSeconds.toFixed(1)} s of CPU time ` +
      `and ${peakMiB.toFixed(0)} MiB, ${verdict(`at most ${MAX_MIB} MiB`, peakMiB <= MAX_MIB)}`,
  );
}
