import type { Chunks } from '@percent-u/io';
import type { Note } from '../notes.js';
import { createDocumentRepairer } from '../repair.js';
import type { SiteSettings } from '../settings.js';
import { MalformedDocument } from '../text/positions.js';
import { type Piece, piecesOf, type Source } from './pieces.js';
import type { FixEntry, Fixed } from './url.js';

const OUTSIDE_LINKS = 'this %u is not in a link, so it was left as it is';
const NOT_REWRITTEN = 'this looks like an old link, but was left as it is';

/** Repairs the links in a page, a feed or a table. */
export async function* fixDocument(
  chunks: Chunks,
  source: Source,
  settings: SiteSettings,
): AsyncGenerator<Fixed> {
  const { name } = source;
  const repair = createDocumentRepairer(settings);

  function fixPiece({ bytes, leadLength, lineShift }: Piece): Fixed {
    const { findings, repairedBytes } = repair(bytes, source);
    const notes = findings.notes.filter(
      ({ kind }) => kind !== 'fragment' && kind !== 'escape-call',
    );
    const entries = [...findings.links, ...notes]
      .sort((a, b) => a.line - b.line || a.column - b.column)
      .map((found): FixEntry => {
        const location = `${name}, line ${found.line + lineShift}, column ${found.column}`;
        return 'kind' in found
          ? entryOfNote(found, location)
          : { location, text: found.url, repaired: found.repaired, reason: found.reason };
      });
    return { output: repairedBytes().subarray(leadLength), entries };
  }

  let isMalformed = false;
  for await (const piece of piecesOf(chunks, source)) {
    const { firstLine, lineShift } = piece;
    const output = piece.bytes.subarray(piece.leadLength);
    try {
      yield isMalformed ? { output, entries: [] } : fixPiece(piece);
    } catch (error) {
      if (!(error instanceof MalformedDocument)) throw error;
      isMalformed = true;
      const cause = error.message.replace(/(?<=at line )\d+/, (line) => `${+line + lineShift}`);
      const part = firstLine === 1 ? 'in the file' : `from line ${firstLine} on`;
      const reason = `${cause}; nothing ${part} was repaired`;
      yield { output, entries: [{ location: name, text: '', reason, isNoUrl: true }] };
    }
  }
}

function entryOfNote({ kind, text, url, reason }: Note, location: string): FixEntry {
  if (kind === 'garbled' && url && reason) return { location, text: url, warning: reason };
  const what = kind === 'text' ? OUTSIDE_LINKS : NOT_REWRITTEN;
  return { location, text, warning: reason ? `${what} (${reason})` : what, isNoUrl: true };
}
