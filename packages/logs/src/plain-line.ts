/** Printable ASCII with no `%`, and none of the escapes that servers write. */
const TEXT = String.raw`[!$&-[\]-~]*`;
const PLAIN_LINE = new RegExp(
  String.raw`^[\w:][^"\t]*\] "[A-Z]+ /${TEXT} HTTP/[\d.]+" \d{3} [\d-]+(?: "${TEXT}"|$)`,
);

/** Traefik's lines, which end in a duration, are left for its warning. */
export function isPlainLine(line: string): boolean {
  return line[line.length - 1] !== 's' && PLAIN_LINE.test(line);
}
