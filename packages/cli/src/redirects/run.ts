import { constants } from 'node:os';
import {
  counted,
  Failure,
  grouped,
  printError,
  terminalLine,
  USAGE_STATUS,
  withProgress,
  writePieces,
} from '@percent-u/io';
import { LogReader } from '@percent-u/logs';
import {
  csvList,
  harmLines,
  isListed,
  jsonList,
  LiveSite,
  type MapFormat,
  mapEntriesOf,
  type OldLink,
  OldLinks,
  type ProofOptions,
  proveAll,
  Repairs,
  readPages,
  redirectMap,
  type SiteOptions,
  siteAddressFrom,
  summaryLines,
  totalsOf,
} from '@percent-u/redirects';
import { readLogs } from '../read-logs.js';
import { optionsOf, type RepairFlags } from '../repair-flags.js';

export interface RedirectsFlags extends RepairFlags, SiteOptions {
  readonly format: 'csv' | 'json' | MapFormat;
  readonly urlField?: string;
  readonly pages?: readonly string[];
  readonly site?: string;
  readonly header?: readonly string[];
  readonly check?: boolean;
}

export async function runRedirects(files: readonly string[], flags: RedirectsFlags): Promise<void> {
  checkCombination(flags);
  const address = flags.site === undefined ? undefined : siteAddressFrom(flags.site, flags.header);
  const site = address && new LiveSite(address, flags);
  const options = optionsOf(flags);
  const pages = flags.pages && (await readPages(flags.pages));

  const willProve = site !== undefined || pages !== undefined;
  const collected = new OldLinks(new Repairs(options, address?.name), willProve);
  const logs = new LogReader({
    urlField: flags.urlField,
    skipsUnencoded: true,
    onRequest: (request) => collected.add(request),
  });
  const failures = await readLogs(logs, files);
  const { requests, unparsed, warnings } = logs.summary();
  if (failures > 0 && requests === 0) return;

  const { links: logged, repairs } = collected.finish();
  const check = flags.check === true;
  const run = willProve ? await prove(logged, { repairs, pages, site, check }) : undefined;
  const links = run?.links ?? logged;
  const totals = totalsOf(links);
  if ((run?.failing?.length ?? totals.harmed + totals.error) > 0) process.exitCode ||= 1;

  const { format } = flags;
  const notes = [...warnings];
  if (unparsed > 0) notes.push(`could not read ${counted(unparsed, 'line')}; scan shows which`);
  if (format === 'csv' || format === 'json') {
    const listed = run?.failing ?? links.filter(isListed);
    await writePieces(
      format === 'csv' ? csvList(listed, !!site) : jsonList(listed, !!site, totals),
    );
  } else {
    const map = redirectMap(format, mapEntriesOf(links));
    await writePieces(map.text);
    notes.push(...map.notes);
  }
  const lines = [...summaryLines(totals, run), ...harmLines(links, repairs)];
  process.stderr.write(lines.map(terminalLine).join(''));
  for (const note of notes) printError(note);
}

function checkCombination(flags: RedirectsFlags): void {
  const needsSite = (['header', 'missing', 'check'] as const).find((name) => flags[name]);
  if (needsSite && flags.site === undefined) {
    throw new Failure(`--${needsSite} needs --site`, USAGE_STATUS);
  }
  if (flags.check && flags.format !== 'csv' && flags.format !== 'json') {
    throw new Failure('--check writes no map; its --format is csv or json', USAGE_STATUS);
  }
}

/** A signal ends the requests but not the command, so that what was proved is still written. */
async function prove(links: readonly OldLink[], options: Omit<ProofOptions, 'progress'>) {
  const { site } = options;
  const interrupt = (signal: 'SIGINT' | 'SIGTERM'): void => {
    site?.client.stop('interrupted');
    // What a shell reports for a command that the signal has ended.
    process.exitCode = 128 + constants.signals[signal];
  };
  const progress = { done: 0, total: 0 };
  const describe = () =>
    `Done with ${grouped(progress.done)} of ${counted(progress.total, 'link')}`;
  if (site) process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
  try {
    return await withProgress(describe, () => proveAll(links, { ...options, progress }));
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
    site?.client.stop('finished');
  }
}
