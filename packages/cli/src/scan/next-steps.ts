/** The end of the report, which leads from a count to links that work. */

import { showsWrongCharset, sumOf } from '@percent-u/analysis';
import { counted, grouped } from '@percent-u/io';
import type { ScanSummary, WrittenConfiguration } from './summary.js';

const SITE = 'http://127.0.0.1:3000';
const NEW_FILE = 'percent-u.json';
const FILES_SHOWN = 3;

/** What the next command should repeat of this one. */
export interface Invocation {
  readonly files: readonly string[];
  readonly urlField?: string | undefined;
  readonly config?: string | undefined;
  /** Whether any repair option was set. */
  readonly hasOptions: boolean;
}

export function nextSteps(summary: ScanSummary, invocation: Invocation): string[] {
  const { configuration, oldLinks, places, notUtf8, conversions, advice } = summary;
  const probed = places.filter(({ onlyProbes }) => onlyProbes);
  const hasWork = oldLinks > sumOf(probed, ({ requests }) => requests);
  if (configuration) {
    const steps = hasWork ? commands(invocation, configuration.file) : [];
    return [...written(configuration), ...steps];
  }
  // The warning about nonsense has advice of its own.
  if (!hasWork || showsWrongCharset(conversions)) return [];

  const lacksCharsets = places.some(({ charsets }) => charsets.length > 0) && notUtf8 > 0;
  const { config, hasOptions } = invocation;
  if (!lacksCharsets && advice.length === 0 && (config !== undefined || !hasOptions)) {
    return commands(invocation, config);
  }
  const what = lacksCharsets ? 'these charsets' : 'the options';
  const flags = advice.length > 0 ? ', and any flags above that you want' : '';
  const file = config === undefined ? NEW_FILE : `new-${NEW_FILE}`;
  return [
    `To save ${what} as a configuration, add --write-config ${file}${flags}`,
    ...commands(invocation, file),
  ];
}

function written(configuration: WrittenConfiguration): string[] {
  const { file, settings, repaired, refused, notUtf8, approximate } = configuration;
  const about = approximate ? 'about ' : '';
  const isEmpty = Object.keys(settings).length === 0;
  const left =
    notUtf8 > 0
      ? ` Bytes that are not UTF-8 would remain in ${about}${counted(notUtf8, 'request')}.`
      : '';
  return [
    `Wrote ${file}${isEmpty ? ', which sets no options' : ''}.`,
    `With it, percent-u would repair ${about}${counted(repaired, 'request')} and ` +
      `refuse ${grouped(refused)}.${left}`,
  ];
}

function commands({ files, urlField }: Invocation, file: string | undefined): string[] {
  const areShown = files.length > 0 && files.length <= FILES_SHOWN && !files.includes('-');
  const logs = areShown ? files.map(forShell).join(' ') : 'LOG...';
  const field = urlField === undefined ? '' : ` --url-field ${forShell(urlField)}`;
  const config = file === undefined ? '' : ` --config ${forShell(file)}`;
  const loaded = file === undefined ? '' : `...loadConfig(${JSON.stringify(file)}), `;
  return [
    'Next, try each old link on your running site, and get redirects for nginx or Apache:',
    `  percent-u redirects ${logs}${field}${config} --site ${SITE} --format nginx > old-links.conf`,
    'Or use fallback mode, which redirects a link only where the site fails it. In front of any site:',
    `  percent-u proxy${config} --upstream ${SITE} --mode fallback`,
    `In a Node app${file === undefined ? '' : ", with loadConfig from 'percent-u/config'"}:`,
    `  percentU({ ${loaded}mode: 'fallback' })`,
  ];
}

function forShell(text: string): string {
  return /^[\w./:@+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
