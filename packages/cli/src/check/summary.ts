import type { FileResult } from '@percent-u/documents';
import { counted, grouped } from '@percent-u/io';

/** The totals of a run. */
export class CheckSummary {
  /** These are the `summary` of the JSON report. `links` are the site's own old links. */
  readonly counts = {
    files: 0,
    filesWithLinks: 0,
    filesWritten: 0,
    links: 0,
    repairable: 0,
    repaired: 0,
    notes: 0,
    errors: 0,
  };
  readonly #otherHosts = new Map<string, number>();
  /** The links that the notes show. */
  readonly #noted = { old: 0, garbled: 0, inTemplates: 0 };
  #garbledAdvice = '';
  #isComplete = true;

  add({ findings, written, error }: FileResult): void {
    const { links = [], notes = [], otherHosts = [] } = findings ?? {};
    const { counts } = this;
    const repairable = links.filter((link) => link.repaired !== undefined).length;
    if (findings) counts.files++;
    else this.#isComplete = false;
    if (links.length > 0) counts.filesWithLinks++;
    if (written) counts.filesWritten++;
    counts.links += links.length;
    counts.repairable += repairable;
    if (written) counts.repaired += repairable;
    counts.notes += notes.length;
    if (error) counts.errors++;
    for (const { kind, url, reason, format } of notes) {
      if (url) this.#noted[kind === 'garbled' ? 'garbled' : 'old']++;
      if (reason?.includes('--garbled')) this.#garbledAdvice = '; see --garbled';
      if (format) this.#noted.inTemplates++;
    }
    for (const [host, count] of otherHosts) {
      this.#otherHosts.set(host, (this.#otherHosts.get(host) ?? 0) + count);
    }
  }

  /** With the most links first. */
  otherHosts(): { host: string; links: number }[] {
    const hosts = [...this.#otherHosts].map(([host, links]) => ({ host, links }));
    return hosts.sort((a, b) => b.links - a.links);
  }

  /** What the run found and what to do next. It gives the all-clear only if nothing speaks against it. */
  lastLine({ write, host }: { write?: boolean; host?: unknown }): string {
    const { files, filesWithLinks, filesWritten, links, repairable, repaired, errors } =
      this.counts;
    const { old, garbled, inTemplates } = this.#noted;
    // Without --host, the site's own absolute links are among these.
    const elsewhere = host ? 0 : this.otherHosts().reduce((sum, other) => sum + other.links, 0);
    const isClear = links + old + garbled + elsewhere === 0 && files > 0 && this.#isComplete;
    const sentences = [
      `Checked ${counted(files, 'file')}.`,
      isClear && "Found no old links of the site's own.",
      links > 0 && `Found ${counted(links, 'old link')} in ${counted(filesWithLinks, 'file')}.`,
      write && links > 0 && `Repaired ${grouped(repaired)} in ${counted(filesWritten, 'file')}.`,
      !write && repairable > 0 && `Run with --write to repair ${grouped(repairable)} of them.`,
      repairable < links && `${counted(links - repairable, 'link')} cannot be repaired.`,
      links === 0 &&
        elsewhere > 0 &&
        `Left ${counted(elsewhere, 'old link')} with a host alone; name the site's own hosts with --host.`,
      old > 0 && `The notes show ${counted(old, 'old link')}.`,
      garbled > 0 &&
        `The notes show ${counted(garbled, 'link')} that may be garbled${this.#garbledAdvice}.`,
      inTemplates > 0 &&
        `Run with --format html on the templates to reach ${grouped(inTemplates)} of them.`,
      errors > 0 && `Left ${counted(errors, 'file')} unchanged because of an error.`,
      errors === 0 && !this.#isComplete && 'Not every file was checked.',
    ];
    return sentences.filter(Boolean).join(' ');
  }
}
