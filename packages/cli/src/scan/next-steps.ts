/** The end of the report, which leads from a count to links that work. */

import type { Configuration } from '@percent-u/config/internal';
import { forShell } from '@percent-u/io';
import type { ScanSummary } from './scanner.js';

const SITE = 'http://127.0.0.1:3000';
const FILES_SHOWN = 3;

export function nextSteps(
  summary: ScanSummary,
  files: readonly string[],
  { urlField, config }: { urlField?: string; config?: string },
  given: Configuration,
): string[] {
  const { configuration, places, notUtf8, advice, servedPaths } = summary;
  const areShown = files.length > 0 && files.length <= FILES_SHOWN && !files.includes('-');
  const logs = areShown ? files.map(forShell).join(' ') : 'LOG...';
  const field = urlField === undefined ? '' : ` --url-field ${forShell(urlField)}`;

  const lacksCharsets = notUtf8 > 0 && places.some(({ charsets }) => charsets.length > 0);
  const hasUnsavedFlags = config === undefined && Object.keys(given).length > 0;
  const needsFile = !configuration && (lacksCharsets || advice.length > 0 || hasUnsavedFlags);
  const file = needsFile
    ? `${config ? 'new-' : ''}percent-u.json`
    : (configuration?.file ?? config);
  const flags = advice.length > 0 ? ' and any flags above that you want' : '';
  const loaded = file ? `...loadConfig(${JSON.stringify(file)}), ` : '';
  const rewrite = [
    'In auto mode, a link that needs an option is repaired only after the site has failed on it.',
    'A search page, or a site that answers 200 for missing pages, never fails, so it needs rewrite mode:',
    '  "overrides": [{ "path": "/search", "mode": "rewrite" }]',
    ...(servedPaths[0] ? [`In this log, such links got a 200 under ${servedPaths.join(' ')}`] : []),
  ];
  return [
    'Next, try each old link on your running site and get redirects. This needs no configuration:',
    `  percent-u redirects ${logs}${field} --site ${SITE} --format nginx > old-links.conf`,
    `Or repair requests as they come, with the proxy or in a Node app${file ? " (loadConfig is in 'percent-u/config')" : ''}:`,
    `  percent-u proxy${file ? ` --config ${forShell(file)}` : ''} --upstream ${SITE} --mode auto`,
    `  percentU({ ${loaded}mode: 'auto' })`,
    ...(needsFile ? [`To get that file, run scan again with --write-config ${file}${flags}.`] : []),
    ...(file ? rewrite : []),
  ];
}
