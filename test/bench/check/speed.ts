/** What `check` costs on a large site, and on single files that are hard on a parser. */

import { strictEqual } from 'node:assert';
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { printTable } from '../report.js';
import { scratchFolder } from '../scratch.js';
import { COMMAND } from '../servers.js';

const PAGES = Number(process.env.BENCH_PAGES ?? 10_000);
const PAGE_BYTES = 50_000;
const FILE_MEGABYTES = 10;
const REPORT_USAGE = new URL('../logs/report-usage.js', import.meta.url).href;

const OLD_LINK = '<a href="/search.asp?p=1&amp;q=%u6771%u4EAC">Tokyo</a>\n';
const HEAD = `<!doctype html><meta charset="utf-8"><style>body{width:100%;color:#333}</style>
<script>${'menu.addEventListener("click", (event) => toggle(event.target));\n'.repeat(20)}</script>`;

const paragraph = (text: string, title: string): string =>
  `<p>${text.repeat(4)}<a href="/wiki/${encodeURI(title)}?a=1&amp;b=2#top">${title}</a></p>\n`;
const PARAGRAPHS = {
  English: paragraph('The escape from the city took days (about nine), as the maps show. ', 'Maps'),
  Japanese: paragraph('古い手紙と地図は資料室に保管されています。', '東京の歴史'),
  Russian: paragraph('Старые письма и карты хранятся в архиве. ', 'новости города'),
};

const PROSE = 'Letters and maps from the archive, with notes by the keepers. ';

/** The start, a row with one old link, and the end. Each character is one byte. */
const FILES: Readonly<Record<string, readonly [string, string, string]>> = {
  'shift-jis.html': [
    '<meta charset=sjis>',
    `${'<b>\x93\x8C</b> \x95\\ '.repeat(9)}${OLD_LINK}`,
    '',
  ],
  'feed.xml': ['<rss>', `<item>${PROSE}&lt;a href="/%u6771"&gt;a&lt;/a&gt;</item>\n`, '</rss>'],
  'one-line.json': ['[', `{"body":"${PROSE}<a href=\\"\\/%u6771\\">a<\\/a>"},`, '0]'],
  'table.csv': ['url,text\n', `/wiki/%u6771,"${PROSE}"\n`, ''],
  'table.md': ['| a | b |\n| - | - |\n', `| ${PROSE} | [Tokyo](/wiki/%u6771) |\n`, ''],
  'nested-list.md': ['- a\n', `  - ${PROSE}[Tokyo](/wiki/%u6771)\n`, ''],
  'style.css': ['', `/* ${PROSE} */ .a{width:100%;background:url(/%u6771.png)}\n`, ''],
};

const scratch = scratchFolder();

/** Runs `check`, insists that it finds this many old links, and gives its CPU time and memory. */
function check(path: string, links: number, flags: readonly string[] = []): string[] {
  // Only the last line is kept, since the report can be larger than the files.
  const args = [process.execPath, '--import', REPORT_USAGE, COMMAND, 'check', ...flags, path];
  const { output } = spawnSync('sh', ['-c', '"$@" | tail -n 1', 'sh', ...args], {
    stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
  });
  const found = /Found ([\d,]+) old link/.exec(String(output[1]))?.[1] ?? '0';
  strictEqual(Number(found.replaceAll(',', '')), links, `${path}: ${output[1]}`);
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(
    String(output[3]),
  );
  return [
    `${((userCPUTime + systemCPUTime) / 1e6).toFixed(1)} s`,
    `${(maxRSS / 1024).toFixed(0)} MiB`,
  ];
}

function checkSite(
  language: keyof typeof PARAGRAPHS,
  oldEvery: number,
  flags: string[] = [],
): string[] {
  const root = join(scratch, 'site');
  const text = PARAGRAPHS[language];
  const page = HEAD + text.repeat(PAGE_BYTES / Buffer.byteLength(text));
  for (let number = 0; number < PAGES; number++) {
    const folder = join(root, String(Math.floor(number / 100)));
    mkdirSync(folder, { recursive: true });
    writeFileSync(
      join(folder, `${number}.html`),
      page + OLD_LINK.repeat(number % oldEvery ? 0 : 10),
    );
  }
  const usage = check(root, 10 * Math.ceil(PAGES / oldEvery), flags);
  rmSync(root, { recursive: true });
  return [language, `${100 / oldEvery}%`, flags.join(' '), ...usage];
}

printTable(`check on ${PAGES} pages of 50 kB`, [
  ['Language', 'Pages with old links', 'Flags', 'CPU', 'Peak memory'],
  checkSite('English', 100),
  checkSite('Japanese', 100),
  checkSite('Russian', 100),
  checkSite('English', 100, ['--charset', 'auto', '--garbled', '--write']),
  checkSite('English', 1),
]);

printTable(`check --write on a file of ${FILE_MEGABYTES} MB, with an old link in each line`, [
  ['File', 'CPU', 'Peak memory'],
  ...Object.entries(FILES).map(([name, [start, row, end]]) => {
    const path = join(scratch, name);
    const rows = Math.ceil(1e6 / row.length);
    const pieces = [start, ...Array(FILE_MEGABYTES).fill(row.repeat(rows)), end];
    for (const piece of pieces) appendFileSync(path, piece, 'latin1');
    return [name, ...check(path, FILE_MEGABYTES * rows, ['--write'])];
  }),
]);
