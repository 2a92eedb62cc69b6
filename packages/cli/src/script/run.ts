import { readFileSync } from 'node:fs';
import { type Configuration, optionsFrom } from '@percent-u/config/internal';
import { escapeUnit } from '@percent-u/core/for-tools';
import { detectsCharset } from '@percent-u/documents';
import { writeOutput } from '@percent-u/io';
import { configurationFrom, type RepairFlags } from '../repair-flags.js';

export async function runScript(flags: RepairFlags): Promise<void> {
  // The site's `mode` is for its server. Only that of an override exempts a link from the script.
  const { mode: _, ...configuration } = configurationFrom(flags);
  const detects = detectsCharset(optionsFrom(configuration));
  const file = detects ? 'browser-detecting.js' : 'browser.js';
  const code = readFileSync(new URL(file, import.meta.url), 'utf8');
  await writeOutput(`(function(CONFIGURATION){\n${code}\n})(${literalOf(configuration)});\n`);
}

/** In ASCII, as a script is read in its page's charset, and with no `<`, in case it is inlined. */
function literalOf(configuration: Configuration): string {
  return JSON.stringify(configuration).replace(/[^ -;=-~]/g, escapeUnit);
}
