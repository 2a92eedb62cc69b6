import type { RepairOptions } from '@percent-u/core';
import type { Note } from '@percent-u/documents';
import { ALL_HOSTS, createDocumentRepairer, MalformedDocument } from '@percent-u/documents';
import type { Chunks } from '@percent-u/io';
import { documentOf, type FilePiece, piecesOf, type Source } from './pieces.js';
import type { FixEntry, Fixed } from './printer.js';

const OUTSIDE_LINKS = 'this %u is not in a link, so it was left as it is';
const NOT_REWRITTEN = 'this looks like an old link, but was left as it is';

/** Repairs the links in a page, a feed or a table, on any host, with the readers of `check`. */
export async function* fixDocument(
  chunks: Chunks,
  source: Source,
  options: RepairOptions,
  settled: RepairOptions = options,
): AsyncGenerator<Fixed> {
  const { name } = source;
  const repair = createDocumentRepairer(options, [ALL_HOSTS], settled);

  function fixPiece(piece: FilePiece): Fixed {
    const { lead, lineShift } = piece;
    const document = repair(documentOf(piece), source);
    const notes = document.notes.filter(
      ({ kind }) => kind !== 'fragment' && kind !== 'escape-call',
    );
    const entries = [...document.links, ...notes]
      .sort((a, b) => a.line - b.line || a.column - b.column)
      .map((found): FixEntry => {
        const place = `${name}, line ${found.line + lineShift}, column ${found.column}`;
        return 'kind' in found
          ? entryOfNote(found, place)
          : { place, text: found.url, repaired: found.repaired, reason: found.reason };
      });
    return { output: document.bytes.subarray(lead.length), entries };
  }

  let isMalformed = false;
  for await (const piece of piecesOf(chunks, source)) {
    try {
      yield isMalformed ? { output: piece.bytes, entries: [] } : fixPiece(piece);
    } catch (error) {
      if (!(error instanceof MalformedDocument)) throw error;
      isMalformed = true;
      const cause = error.message.replace(
        /(?<=at line )\d+/,
        (line) => `${+line + piece.lineShift}`,
      );
      const part = piece.firstLine === 1 ? 'in the file' : `from line ${piece.firstLine} on`;
      const reason = `${cause}; nothing ${part} was repaired`;
      yield { output: piece.bytes, entries: [{ place: name, text: '', reason, isNoUrl: true }] };
    }
  }
}

function entryOfNote({ kind, text, url, reason }: Note, place: string): FixEntry {
  if (kind === 'garbled' && url && reason) return { place, text: url, warning: reason };
  const warning =
    (kind === 'text' ? OUTSIDE_LINKS : NOT_REWRITTEN) + (reason ? ` (${reason})` : '');
  return { place, text, warning, isNoUrl: true };
}
