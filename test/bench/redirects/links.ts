import { closeSync, openSync, writeSync } from 'node:fs';

const LINES_PER_WRITE = 1000;

/** Six kanji, of which the first three differ for each index below a billion. */
function textOf(index: number): string {
  const digits = [index % 1000, Math.floor(index / 1e3) % 1000, Math.floor(index / 1e6), 1, 2, 3];
  return String.fromCharCode(...digits.map((digit) => 0x4e00 + 7 * digit));
}

/** The same in EUC-JP. */
function bytesOf(index: number): string {
  const codes = [...textOf(index)].map((character) => (character.charCodeAt(0) - 0x4e00) / 7);
  const bytes = codes.flatMap((code) => [0xb0 + Math.floor(code / 94), 0xa1 + (code % 94)]);
  return escape(String.fromCharCode(...bytes));
}

export const FLAGS: readonly string[] = ['--charset', 'euc-jp', '--garbled'];

/** Distinct old links of about 60 characters: paths and queries, and one in 100 garbled. */
export function oldLink(index: number): string {
  if (index % 100 === 99) return `/wiki/${encodeURI(encodeURI(textOf(index)))}`;
  const text = index % 4 < 2 ? escape(textOf(index)) : bytesOf(index);
  return index % 2 === 0 ? `/archives/category/${text}.html` : `/search.asp?q=${text}&page=1`;
}

/** Pages like those of the links. The links in `%u` have theirs among them. */
export function pageOf(index: number): string {
  const text = encodeURI(textOf(index));
  return index % 2 === 0 ? `/archives/category/${text}.html` : `/search.asp?q=${text}&page=1`;
}

export function writeLog(path: string, links: number): void {
  const file = openSync(path, 'w');
  for (let start = 0; start < links; start += LINES_PER_WRITE) {
    const lines = Array.from(
      { length: Math.min(LINES_PER_WRITE, links - start) },
      (_, index) =>
        `192.0.2.1 - - [01/Jan/2026:00:00:00 +0000] "GET ${oldLink(start + index)} HTTP/1.1" 404 0 "-" "-"\n`,
    );
    writeSync(file, lines.join(''));
  }
  closeSync(file);
}
