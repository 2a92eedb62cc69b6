import type { Charset } from '@percent-u/core';
import { defineCharset } from '@percent-u/core/for-tools';
import { decoderFor, lookUp } from './decoder.js';
import { checkLabel } from './labels.js';

/**
 * A value for the `charset` option, from any ASCII-compatible label of the
 * {@link https://encoding.spec.whatwg.org/#names-and-labels Encoding Standard}, or from `cp874`,
 * `cp932`, `cp936`, `cp949` or `cp950`.
 *
 * @throws {TypeError} If the label is unknown, or its encoding cannot be used in a URL.
 * @example app.use(percentU({ charset: charset('shift_jis') }));
 */
export function charset(label: string): Charset {
  return defineCharset({ decoder: decoderFor(checkLabel(label)), lookUp });
}

/** A value for the `charset` option that converts only what `charsetParams` declares. */
export function declaredOnly(): Charset {
  return defineCharset({ lookUp });
}
