/** Both reports turn results into output as they come, so that memory does not grow with the site. */

import type { SectionSummary } from '@percent-u/analysis';
import type { DocumentLink, FileResult, Note } from '@percent-u/documents';
import { clip, counted, forShell, forTerminal, keep, terminalLine } from '@percent-u/io';
import { sectionsTable } from '../sections-table.js';
import type { CheckSummary } from './summary.js';

const MAX_URL_LENGTH = 1000;
const MAX_NOTES_OF_A_FILE = 20;
const MAX_HOSTS = 20;

const NOTE_LABELS: Readonly<Record<Note['kind'], string>> = {
  text: '%u outside a link',
  fragment: '%u in a fragment',
  'escape-call': 'escape() makes old links; use encodeURIComponent()',
  'legacy-charset': 'a link in a legacy charset',
  garbled: 'a link that reads as nonsense',
};

interface Outcome {
  readonly summary: CheckSummary;
  readonly sections: readonly SectionSummary[];
  readonly needsCharset: boolean;
  /** What `--write-config` wrote. */
  readonly written: { readonly file: string; readonly settings: object } | undefined;
}

export class JsonReport {
  #hasFiles = false;

  *file({ path, findings, written = false, warning, error }: FileResult): Generator<string> {
    yield this.#hasFiles ? ',\n' : '{"files":[\n';
    this.#hasFiles = true;
    yield `${jsonOf({ path, written }).slice(0, -1)},"links":`;
    yield* listOf(findings?.links);
    yield ',"notes":';
    yield* listOf(findings?.notes);
    yield warning || error ? `,${jsonOf({ warning, error }).slice(1)}` : '}';
  }

  *end({ summary, sections, written }: Outcome): Generator<string> {
    yield this.#hasFiles ? '\n' : '{"files":[';
    yield `],\n"otherHosts":${jsonOf(summary.otherHosts())},\n`;
    if (sections.length > 0) yield `"places":${jsonOf(sections)},\n`;
    if (written) yield `"configuration":${jsonOf(written)},\n`;
    yield `"summary":${jsonOf(summary.counts)}}\n`;
  }
}

export class TextReport {
  readonly #notes: string[] = [];

  *file({ path, findings }: FileResult): Generator<string> {
    const { links = [], notes = [] } = findings ?? {};
    for (const link of links) yield terminalLine(`${path}:${describeLink(link)}`);
    const lines = notes.slice(0, MAX_NOTES_OF_A_FILE).map(describeNote);
    const more = notes.length - lines.length;
    if (more > 0) lines.push(` ${counted(more, 'more note')}, which --json lists`);
    for (const line of lines) this.#notes.push(keep(terminalLine(`  ${path}:${line}`)));
  }

  *end({ summary, sections, needsCharset, written }: Outcome): Generator<string> {
    if (summary.counts.links > 0) yield '\n';
    if (this.#notes.length > 0) {
      yield 'Notes. These are never rewritten, and do not fail the check:\n';
      yield* this.#notes;
      yield '\n';
    }
    const hosts = summary.otherHosts();
    if (hosts.length > 0) {
      yield 'Old links to other hosts. These stay, and do not fail the check:\n';
      for (const { host, links } of hosts.slice(0, MAX_HOSTS)) {
        yield terminalLine(
          `  ${host}: ${counted(links, 'link')} (include with --host ${forShell(host)})`,
        );
      }
      const more = hosts.length - MAX_HOSTS;
      if (more > 0)
        yield terminalLine(`  ${counted(more, 'more host')} (include all with --host '*')`);
      yield '\n';
    }
    if (sections.length > 0) yield* [...sectionsTable(sections), ''].map(terminalLine);
    const charsets = [...new Set(sections.flatMap((section) => section.charsets))];
    if (written) {
      yield terminalLine(`Wrote ${written.file}. Use it with --config.`);
    } else if (needsCharset && charsets.length > 0) {
      yield `If the samples read well, run with --charset ${charsets.join(',')}, `;
      yield 'or save the settings for each section with --write-config FILE.\n';
    }
  }
}

function describeNote({ line, column, kind, text, reason }: Note): string {
  const why = reason ? ` (${clip(reason, MAX_URL_LENGTH)})` : '';
  return `${line}:${column}: ${NOTE_LABELS[kind]}${why}: ${text}`;
}

function describeLink({ line, column, url, repaired, guessed, reason }: DocumentLink): string {
  const old = `${line}:${column}: ${clip(url, MAX_URL_LENGTH)}`;
  if (repaired === undefined) return `${old} cannot be repaired: ${reason}`;
  const guess = guessed ? ` (charset guessed: ${guessed.join(', ')})` : '';
  return `${old} -> ${clip(repaired, MAX_URL_LENGTH)}${guess}`;
}

/** One item at a time, since a file can have a million links. */
function* listOf(items: readonly unknown[] = []): Generator<string> {
  yield '[';
  for (const [index, item] of items.entries()) yield (index > 0 ? ',' : '') + jsonOf(item);
  yield ']';
}

/** JSON may be shown on a terminal too, and `JSON.stringify` escapes only the C0 controls. */
function jsonOf(value: unknown): string {
  return forTerminal(JSON.stringify(value));
}
