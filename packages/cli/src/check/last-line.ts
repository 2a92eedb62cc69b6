import { counted, grouped } from '@percent-u/io';
import type { CheckSummary } from './summary.js';

const MAX_EXTENSIONS = 6;

export interface RunFlags {
  readonly write?: boolean;
  readonly host?: readonly string[];
}

/** What the run found and what to do next. It gives the all-clear only if nothing speaks against it. */
export function lastLineOf(
  summary: CheckSummary,
  { write, host }: RunFlags,
  needsCharset: boolean,
): string {
  const { files, filesWithLinks, filesWritten, links, repairable, repaired, errors } = summary;
  const sentences = [`Checked ${counted(files, 'file')}.`];
  const noted = summary.notedLinks;
  // Without --host, the site's own absolute links are among these.
  const elsewhere = host ? 0 : summary.otherHosts.reduce((sum, { links }) => sum + links, 0);

  if (links > 0) {
    sentences.push(`Found ${counted(links, 'old link')} in ${counted(filesWithLinks, 'file')}.`);
    if (write) sentences.push(`Repaired ${grouped(repaired)} in ${counted(filesWritten, 'file')}.`);
    else if (repairable > 0)
      sentences.push(`Run with --write to repair ${grouped(repairable)} of them.`);
    if (repairable < links)
      sentences.push(`${counted(links - repairable, 'link')} cannot be repaired.`);
  } else if (noted.old + noted.garbled + elsewhere === 0 && files > 0 && summary.isComplete) {
    sentences.push("Found no old links of the site's own.");
  }

  if (elsewhere > 0 && links === 0) {
    sentences.push(
      `Left ${counted(elsewhere, 'old link')} with a host alone; name the site's own hosts with --host.`,
    );
  }
  if (noted.old > 0) sentences.push(`The notes show ${counted(noted.old, 'old link')}.`);
  if (noted.garbled > 0) {
    sentences.push(
      `The notes show ${counted(noted.garbled, 'link')} that may be garbled; see --garbled.`,
    );
  }
  const charset = needsCharset && noted.inLegacyCharset > 0 ? ' and their --charset' : '';
  for (const [format, advice] of noted.byFormat) {
    const kinds = [...advice.extensions].slice(0, MAX_EXTENSIONS).join(', ');
    const more = advice.extensions.size > MAX_EXTENSIONS ? ' and more' : '';
    sentences.push(
      `Run with --format ${format}${charset} on their files (${kinds}${more}) ` +
        `to repair ${grouped(advice.links)} of them.`,
    );
  }
  if (errors > 0) sentences.push(`Left ${counted(errors, 'file')} unchanged because of an error.`);
  else if (!summary.isComplete) sentences.push('Not every file was checked.');
  return sentences.join(' ');
}
