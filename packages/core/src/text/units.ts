/** Engines limit the number of a call's arguments. */
const SLICE = 8192;

/**
 * The string with these UTF-16 units, or with one character for each byte. `TextDecoder` cannot make
 * the latter, since its "latin1" is windows-1252.
 */
export function stringOfUnits(units: Uint8Array | Uint16Array): string {
  let text = '';
  for (let start = 0; start < units.length; start += SLICE) {
    const slice = units.length > SLICE ? units.subarray(start, start + SLICE) : units;
    text += Reflect.apply(String.fromCharCode, undefined, slice);
  }
  return text;
}

/** The opposite, for text with one character for each byte. */
export function bytesOfString(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
