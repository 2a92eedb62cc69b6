import { partsOf } from '@percent-u/core/for-tools';

/** What a browser takes for the scheme and the host. */
const ORIGIN = /^(?:[a-z][a-z\d+.-]*:)?(?:[/\\]{2}[^/?#]*)?/i;
/** Servers differ on what ends a segment: some decode first, and some cut parameters at `;`. */
const AMBIGUOUS_SEGMENT = /\\|%(?:2F|5C|[01][\dA-F]|7F)|^(?:\.|%2E){1,2}(?:$|;|%3B)/i;

/** `escape()` writes `https://example.com:8080` as `https%3A//example.com%3A8080`. */
export function withOriginUnescaped(link: string): string {
  return link.replace(/^https?%3A\/\/[\w.-]+(?:%3A\d+)?(?=\/)/i, unescape);
}

/**
 * Whether a reading stays on the link's origin, and writes no segment that could lead elsewhere. The
 * core refuses such repairs, but cannot tell what a step has done before or after it.
 */
export function isSafeReading(link: string, url: string): boolean {
  const [from, to] = [link, url].map((one) => ORIGIN.exec(withOriginUnescaped(one))?.[0]);
  if (from !== to) return false;
  const before = partsOf(link);
  return partsOf(url).every(
    ({ kind, text }, index) =>
      kind !== 'segment' || text === before[index]?.text || !AMBIGUOUS_SEGMENT.test(text),
  );
}
