import { hasHighByte, hasStrayPercent } from '../../text/patterns.js';
import { decodeUtf8, highBytesAreUtf8 } from '../../text/utf8.js';

/** A redirect loop adds a layer at each turn. Text under more layers than this stays. */
const MAX_LAYERS = 8;

const WRAPPED_BYTE = /%25(?=[0-9A-F]{2})/gi;

/** A URL, a query or JSON, whose own encoding is rightly encoded again. */
const NESTED = /[/?#="]|^(?:mailto|sms|tel|urn):/i;
/** A URL that was encoded twice as a whole, which its reader will decode twice. */
const WRAPPED_URL = /^%2F|%3A%2F%2F/i;

/** The part without the layers of percent-encoding over its UTF-8, if it has any. */
export function withoutExtraLayers(part: string): string | undefined {
  // Whatever encoded the part again would have encoded these too.
  if (hasHighByte(part) || hasStrayPercent(part)) return undefined;
  let text = part;
  for (let layer = 0; layer < MAX_LAYERS && text.includes('%25'); layer++) {
    if (NESTED.test(decodeUtf8(text))) return undefined;
    text = text.replace(WRAPPED_BYTE, '%');
    if (!hasHighByte(text)) continue;
    return highBytesAreUtf8(text) && !WRAPPED_URL.test(text) ? text : undefined;
  }
  return undefined;
}
