import {
  counted,
  Failure,
  forTerminal,
  printError,
  USAGE_STATUS,
  writeOutput,
} from '@percent-u/io';
import { bytesOfTarget, LogReader } from '@percent-u/logs';
import type { Manners } from '@percent-u/redirects';
import {
  askSite,
  csvList,
  harmLines,
  jsonList,
  type LoggedLink,
  type MapFormat,
  mapEntriesOf,
  OldLinks,
  Repairs,
  redirectMap,
  siteFrom,
  summaryLines,
  type Totals,
  totalsOf,
} from '@percent-u/redirects';
import { readLogs } from '../read-logs.js';
import { optionsOf, type RepairFlags } from '../repair-flags.js';

const WRITE_SIZE = 32 * 1024;
/** What a shell reports for a command that SIGINT has ended. */
const INTERRUPTED_STATUS = 130;

export interface RedirectsFlags extends RepairFlags, Manners {
  readonly format: 'csv' | 'json' | MapFormat;
  readonly urlField?: string;
  readonly site?: string;
  readonly header?: readonly string[];
}

export async function runRedirects(files: readonly string[], flags: RedirectsFlags): Promise<void> {
  if (flags.header && flags.site === undefined) {
    throw new Failure('--header needs --site', USAGE_STATUS);
  }
  const site = flags.site === undefined ? undefined : siteFrom(flags.site, flags.header);
  const given = new Repairs(optionsOf(flags), site?.name);

  const collected = new OldLinks(given, site !== undefined);
  const logs = new LogReader({
    urlField: flags.urlField,
    skipsUnencoded: true,
    onRequest: (request) => collected.add(request),
  });
  const failures = await readLogs(logs, files);
  const { requests, unparsed, warnings } = logs.summary();
  if (failures > 0 && requests === 0) return;
  let links = collected.takeBusiestFirst();
  const repairs = given.pooledOver(links);

  // The HTTP client takes a while to load, and a plain list needs none.
  const inquiry = site && (await askSite(links, repairs, site, flags));
  if (inquiry) {
    links = links.filter(
      (link) => link.result === 'found' || link.result === 'error' || given.isOld(link),
    );
  }
  const totals = totalsOf(links, repairs);
  if (totals.harmed + totals.error > 0) process.exitCode = 1;
  if (inquiry?.wasInterrupted) process.exitCode = INTERRUPTED_STATUS;

  const { text, notes } = outputOf(flags.format, links, repairs, totals);
  await print(text);

  for (const warning of warnings) printError(warning);
  if (unparsed > 0) printError(`could not read ${counted(unparsed, 'line')}; scan shows which`);
  for (const note of notes) printError(note);
  const lines = [...summaryLines(totals, inquiry), ...harmLines(links, repairs)];
  process.stderr.write(lines.map((line) => `${forTerminal(line)}\n`).join(''));
}

function outputOf(
  format: RedirectsFlags['format'],
  links: readonly LoggedLink[],
  repairs: Repairs,
  totals: Totals,
): { text: Iterable<string>; notes: readonly string[] } {
  if (format !== 'csv' && format !== 'json')
    return redirectMap(format, mapEntriesOf(links, repairs));
  const listed = links.filter(({ result }) => result !== 'spared');
  const text = format === 'csv' ? csvList(listed, repairs) : jsonList(listed, repairs, totals);
  return { text, notes: [] };
}

/** A key in a map has the very bytes that were logged, even if they are not UTF-8. */
async function print(pieces: Iterable<string>): Promise<void> {
  let text = '';
  for (const piece of pieces) {
    text += piece;
    if (text.length < WRITE_SIZE) continue;
    await writeOutput(bytesOfTarget(text));
    text = '';
  }
  await writeOutput(bytesOfTarget(text));
}
