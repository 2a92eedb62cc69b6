import { layoutOfUrl } from '../text/layout.js';
import { encodeByte } from '../text/utf8.js';

/** A `Location` for `url` that resolves to the origin that was asked, whatever `url` holds. */
export function locationOf(url: string, prefix: string): string {
  const { pathStart, pathEnd, end } = layoutOfUrl(url);
  // Browsers read a backslash in the path as a slash, and a leading "//" as the start of a host.
  const path = url.slice(pathStart, pathEnd).replaceAll('\\', '%5C');
  const rooted = prefix.replace(/\/+$/, '') + (path.startsWith('/') ? path : `/${path}`);
  return toPrintableAscii(
    (rooted.startsWith('//') ? `/.${rooted}` : rooted) + url.slice(pathEnd, end),
  );
}

function toPrintableAscii(target: string): string {
  // Node hands over raw bytes as Latin-1 characters. Anything wider was never bytes: it is text.
  if (/[\u0100-\uFFFF]/.test(target)) {
    return target.replace(/\p{Surrogate}/gu, '\uFFFD').replace(/[^!-~]/gu, encodeURIComponent);
  }
  return target.replace(/[^!-~]/g, (character) => encodeByte(character.charCodeAt(0)));
}
