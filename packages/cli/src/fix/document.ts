import type { RepairOptions } from '@percent-u/core';
import { type Format, MAX_DOCUMENT_BYTES, TOO_LARGE } from '../documents/formats.js';
import { ALL_HOSTS } from '../documents/hosts.js';
import { MalformedDocument } from '../documents/malformed.js';
import { createDocumentRepairer } from '../documents/repair.js';
import { Failure } from '../failure.js';
import type { Input } from '../input/source.js';
import type { Entry, Fixed } from './printer.js';

const OUTSIDE_LINKS = 'this %u is not in a link, so it was left as it is';

/** Repairs the links in a page, a feed or a table, on any host, with the readers of `check`. */
export async function fixDocument(
  input: Input,
  format: Format,
  options: RepairOptions,
): Promise<Fixed> {
  const original = await readWhole(input);
  const placeOf = ({ line, column }: { line: number; column: number }): string =>
    `${input.name}, line ${line}, column ${column}`;
  try {
    const { bytes, links, notes } = createDocumentRepairer(options, [ALL_HOSTS])(original, {
      format,
    });
    const entries: Entry[] = [
      ...links.map((link) => ({
        place: placeOf(link),
        text: link.url,
        repaired: link.repaired,
        reason: link.reason,
      })),
      ...notes
        .filter(({ kind }) => kind === 'text')
        .map((note) => ({
          place: placeOf(note),
          text: note.text,
          warning: OUTSIDE_LINKS,
          isNoUrl: true,
        })),
    ];
    return { output: bytes, entries };
  } catch (error) {
    if (!(error instanceof MalformedDocument)) throw error;
    const reason = `${error.message}; nothing in the file was repaired`;
    return { output: original, entries: [{ place: input.name, text: '', reason, isNoUrl: true }] };
  }
}

async function readWhole(input: Input): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of input.bytes()) {
    length += chunk.length;
    if (length > MAX_DOCUMENT_BYTES) {
      throw new Failure(
        `${input.name}: ${TOO_LARGE}; if it has one URL a line, pass it on standard input`,
      );
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
