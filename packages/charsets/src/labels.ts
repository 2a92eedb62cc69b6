import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import { describe } from '@percent-u/core/for-tools';

/** The names of Windows code pages that the Encoding Standard lacks. It has `cp1250` to `cp1258`. */
const WINDOWS_NAMES: Readonly<Record<string, string>> = {
  cp874: 'windows-874',
  cp932: 'shift_jis',
  cp936: 'gbk',
  cp949: 'euc-kr',
  cp950: 'big5',
};
const WINDOWS_NAME = /^[\t\n\f\r ]*(cp\d{3})[\t\n\f\r ]*$/i;

const NOT_ASCII_COMPATIBLE =
  'its bytes for "/", "&" and "=" are not those of ASCII, so a URL cannot be cut into parts';

const UNUSABLE: Readonly<Record<string, string>> = {
  'utf-16le':
    `${NOT_ASCII_COMPATIBLE}. ` +
    'A query value that starts with %FF%FE is read as UTF-16LE under any charset',
  'utf-16be': NOT_ASCII_COMPATIBLE,
  'iso-2022-jp': 'it writes other characters with the bytes of ASCII, "/" and "&" among them',
  replacement: 'the Encoding Standard defines no decoder for it, as it is not ASCII-compatible',
};

function nameOf(label: unknown): string | undefined {
  if (typeof label !== 'string') return undefined;
  const codePage = WINDOWS_NAME.exec(label)?.[1]?.toLowerCase();
  return (codePage && WINDOWS_NAMES[codePage]) ?? normalizeEncoding(label) ?? undefined;
}

/** The canonical name for a label, unless it is unknown or its charset cannot be used in a URL. */
export function usableNameOf(label: unknown): string | undefined {
  const name = nameOf(label);
  return name === undefined || UNUSABLE[name] ? undefined : name;
}

/** Like `usableNameOf`, for a label in an option: it throws a `TypeError` that gives the reason. */
export function checkLabel(label: unknown): string {
  const name = nameOf(label);
  if (name === undefined) {
    throw new TypeError(
      `percent-u: unknown charset label ${describe(label)}; ` +
        'use one from the WHATWG Encoding Standard, such as "shift_jis", "gbk" or "euc-kr"',
    );
  }
  const reason = UNUSABLE[name];
  if (reason) throw new TypeError(`percent-u: charset ${describe(label)} cannot work: ${reason}`);
  return name;
}
