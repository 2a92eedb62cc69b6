import type { Edit } from '../input/splice.js';

export interface Range {
  readonly start: number;
  readonly end: number;
}

/** Where one decoded sequence, such as `&amp;`, lies in a span and in the span's parent. */
interface Sequence extends Range {
  readonly parentStart: number;
  readonly parentEnd: number;
}

/**
 * A piece of a document as some reader sees it, which remembers where each character came from.
 * A link in an attribute in a JSON string is two decodings away from the file. An edit to the link
 * is carried back through both, so nothing is ever encoded again.
 */
export class Span {
  readonly text: string;
  readonly #parent: Span | undefined;
  readonly #offset: number;
  readonly #sequences: readonly Sequence[];

  constructor(text: string, parent?: Span, offset = 0, sequences: readonly Sequence[] = []) {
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
  decode(pattern: RegExp, decodeOne: (sequence: string) => string): Span {
    const sequences: Sequence[] = [];
    let growth = 0;
    const text = this.text.replace(pattern, (sequence, ...details) => {
      const decoded = decodeOne(sequence);
      if (decoded === sequence) return sequence;
      const parentStart = details.find((detail) => typeof detail === 'number') as number;
      const start = parentStart + growth;
      const parentEnd = parentStart + sequence.length;
      sequences.push({ start, end: start + decoded.length, parentStart, parentEnd });
      growth += decoded.length - sequence.length;
      return decoded;
    });
    return sequences.length === 0 ? this : new Span(text, this, 0, sequences);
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
    if (this.#sequences.length === 0) {
      return [{ start: start + this.#offset, end: end + this.#offset, text }];
    }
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
    let low = 0;
    for (let high = this.#sequences.length; low < high; ) {
      const middle = (low + high) >>> 1;
      if ((this.#sequences[middle] as Sequence).start <= index) low = middle + 1;
      else high = middle;
    }
    const last = this.#sequences[low - 1];
    if (last && index < last.end) return { start: last.parentStart, end: last.parentEnd };
    const start = last ? last.parentEnd + index - last.end : index + this.#offset;
    return { start, end: start + 1 };
  }
}
