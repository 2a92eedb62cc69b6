export interface Range {
  readonly start: number;
  readonly end: number;
}

/** Replaces a range of a text with ASCII. */
export interface Edit extends Range {
  readonly text: string;
}

/**
 * Four numbers for each decoded sequence, such as `&amp;`: its start and end in a span, and in the
 * span's parent. A page in a legacy encoding has millions, which would be too many objects.
 */
type Sequences = readonly number[];

/** Joining the pieces now and then halves the memory that a large legacy page takes. */
const PIECES_HELD = 4096;

/**
 * A piece of a document as some reader sees it, which remembers where each character came from.
 * A link in an attribute in a JSON string is two decodings away from the file. An edit to the link
 * is carried back through both, so nothing is ever encoded again.
 */
export class Span {
  readonly text: string;
  readonly #parent: Span | undefined;
  readonly #offset: number;
  readonly #sequences: Sequences;

  constructor(text: string, parent?: Span, offset = 0, sequences: Sequences = []) {
    this.text = text;
    this.#parent = parent;
    this.#offset = offset;
    this.#sequences = sequences;
  }

  slice(start: number, end: number = this.text.length): Span {
    return new Span(this.text.slice(start, end), this, start);
  }

  /** Without the spaces and control characters that a browser strips from the ends of a URL. */
  trim(): Span {
    let start = 0;
    let end = this.text.length;
    while (this.text.charCodeAt(start) <= 0x20) start++;
    while (end > start && this.text.charCodeAt(end - 1) <= 0x20) end--;
    return end - start === this.text.length ? this : this.slice(start, end);
  }

  /** As `replace` with a global pattern. */
  decode(pattern: RegExp, decodeOne: (sequence: string, index: number) => string): Span {
    // Most text has nothing to decode, and `matchAll` copies its pattern for each call.
    if (this.text.search(pattern) === -1) return this;
    const sequences: number[] = [];
    const pieces: string[] = [];
    let copied = 0;
    let length = 0;
    let text = '';
    for (const { 0: sequence, index } of this.text.matchAll(pattern)) {
      const decoded = decodeOne(sequence, index);
      if (decoded === sequence) continue;
      const start = length + index - copied;
      pieces.push(this.text.slice(copied, index), decoded);
      if (pieces.length >= PIECES_HELD) text += pieces.splice(0).join('');
      length = start + decoded.length;
      copied = index + sequence.length;
      sequences.push(start, length, index, copied);
    }
    if (sequences.length === 0) return this;
    return new Span(text + pieces.join('') + this.text.slice(copied), this, 0, sequences);
  }

  /** Where a range of this text, which must not be empty, lies in the text of `ancestor`. */
  rangeIn(ancestor: Span, { start, end }: Range = { start: 0, end: this.text.length }): Range {
    if (this === ancestor || !this.#parent) return { start, end };
    const range = { start: this.#sourceOf(start).start, end: this.#sourceOf(end - 1).end };
    return this.#parent.rangeIn(ancestor, range);
  }

  /** The edits to the text of `ancestor` that have the effect of `edits` to this one. */
  editsIn(ancestor: Span, edits: readonly Edit[]): readonly Edit[] {
    if (this === ancestor || !this.#parent) return edits;
    const inParent = edits.flatMap((edit) => this.#editsInParent(edit));
    return this.#parent.editsIn(ancestor, inParent);
  }

  /** One edit, unless it crosses something that decodes to nothing, such as `]]>`. That stays. */
  #editsInParent({ start, end, text }: Edit): Edit[] {
    const offset = this.#offset;
    if (this.#sequences.length === 0) return [{ start: start + offset, end: end + offset, text }];
    const first = this.#sourceOf(start).start;
    let current = { start: first, end: first, text };
    const edits = [current];
    for (let index = start; index < end; index++) {
      const source = this.#sourceOf(index);
      if (source.start > current.end) {
        current = { ...source, text: '' };
        edits.push(current);
      }
      current.end = source.end;
    }
    return edits;
  }

  /** What the parent has in place of the character at `index`. */
  #sourceOf(index: number): Range {
    const sequences = this.#sequences;
    const low = countUpTo(index, sequences.length / 4, (at) => sequences[4 * at] as number);
    if (low === 0) return { start: index + this.#offset, end: index + this.#offset + 1 };
    const [end = 0, parentStart = 0, parentEnd = 0] = sequences.slice(4 * low - 3, 4 * low);
    if (index < end) return { start: parentStart, end: parentEnd };
    const start = parentEnd + index - end;
    return { start, end: start + 1 };
  }
}

/** Returns a function that gives a range in which an offset lies, if there is one. */
export function createRangeFinder<Found extends Range>(
  ranges: readonly Found[],
): (offset: number) => Found | undefined {
  let reach = 0;
  // Without those that lie inside another, the ranges are in the order of their ends too.
  const outer = ranges
    .toSorted((a, b) => a.start - b.start)
    .filter(({ end }) => {
      const isOuter = end > reach;
      reach = Math.max(reach, end);
      return isOuter;
    });
  return (offset) => {
    const range = outer[countUpTo(offset, outer.length, (at) => (outer[at] as Found).start) - 1];
    return range && offset < range.end ? range : undefined;
  };
}

/** How many of `length` ascending numbers are at most `limit`. */
function countUpTo(limit: number, length: number, numberAt: (index: number) => number): number {
  let low = 0;
  for (let high = length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (numberAt(middle) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
