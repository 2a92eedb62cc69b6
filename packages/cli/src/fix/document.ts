import type { RepairOptions } from '@percent-u/core';
import { ALL_HOSTS } from '../documents/hosts.js';
import { MalformedDocument } from '../documents/malformed.js';
import { createDocumentRepairer } from '../documents/repair.js';
import type { Chunks } from '../input/gunzip.js';
import { type Piece, piecesOf, type Source } from './pieces.js';
import type { Entry, Fixed } from './printer.js';

const OUTSIDE_LINKS = 'this %u is not in a link, so it was left as it is';

/** Repairs the links in a page, a feed or a table, on any host, with the readers of `check`. */
export async function* fixDocument(
  chunks: Chunks,
  source: Source,
  options: RepairOptions,
): AsyncGenerator<Fixed> {
  const { name, format } = source;
  const repair = createDocumentRepairer(options, [ALL_HOSTS]);

  function fixPiece({ bytes, lead, lineShift }: Piece): Fixed {
    const document = repair(lead.length > 0 ? Buffer.concat([lead, bytes]) : bytes, { format });
    const notes = document.notes.filter(({ kind }) => kind === 'text');
    const entries = [...document.links, ...notes]
      .sort((a, b) => a.line - b.line || a.column - b.column)
      .map((found): Entry => {
        const place = `${name}, line ${found.line + lineShift}, column ${found.column}`;
        return 'url' in found
          ? { place, text: found.url, repaired: found.repaired, reason: found.reason }
          : { place, text: found.text, warning: OUTSIDE_LINKS, isNoUrl: true };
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
