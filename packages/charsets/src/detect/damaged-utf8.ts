/** Whole characters of more than one byte, weighted by their length, that are no coincidence. */
const CONVINCING_BYTES = 6;

const isContinuation = (byte: number): boolean => byte >= 0x80 && byte < 0xc0;

function sequenceLength(lead: number): number {
  if (lead < 0xc2 || lead > 0xf4) return 0;
  return lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
}

/**
 * Whether the bytes are UTF-8 that was cut inside a character, or that has a bad byte among many
 * good characters. Such bytes often spell common ideographs in GBK, so no model would reject them.
 */
export function isDamagedUtf8(bytes: Uint8Array): boolean {
  let wholeBytes = 0;
  let strayBytes = 0;
  for (let index = 0; index < bytes.length; ) {
    const lead = bytes[index] as number;
    let end = index + 1;
    if (lead >= 0x80) {
      const length = sequenceLength(lead);
      while (end < index + length && end < bytes.length && isContinuation(bytes[end] as number)) {
        end++;
      }
      if (end === index + length) wholeBytes += length;
      else if (length > 0 && end === bytes.length && strayBytes === 0) return wholeBytes > 0;
      else strayBytes += end - index;
    }
    index = end;
  }
  return wholeBytes >= CONVINCING_BYTES && wholeBytes >= 4 * strayBytes;
}
