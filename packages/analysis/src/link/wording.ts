import type { ErrorCode, Finding, Report } from '@percent-u/core';

export const FINDING_MEANINGS: Readonly<Record<Finding, string>> = {
  'double-encoded': 'an escape that was percent-encoded again',
  'encoded-twice': 'UTF-8 that was percent-encoded again',
  'guessed-charset': 'text whose charset was detected',
  'hidden-ascii': 'ASCII in a form that a firewall may not recognise',
  latin1: 'Latin-1 bytes, as escape() writes é',
  'legacy-charset': 'text in a legacy charset, or in UTF-16',
  'lone-surrogate': 'half a surrogate pair',
  mojibake: 'UTF-8 that was misread as windows-1252, as é becomes Ã©',
  'percent-u': 'a %uHHHH escape',
  'stray-percent': 'a % that starts no escape',
  truncated: 'a character that was cut short',
  'unknown-charset': 'bytes in no known charset, which are left as they are',
  'utf8-by-chance': 'text in a legacy charset that happens to be valid UTF-8',
};

/** The core's own messages are for visitors, and name no option. These name the flags. */
export const REFUSAL_REASONS: Readonly<Record<ErrorCode, string>> = {
  'too-long': 'it needs repair and is longer than --max-length',
  'ambiguous-path':
    'the path would gain a slash, a backslash, a control character or a dot segment',
  'lone-surrogate':
    'it holds half a surrogate pair, which --lone-surrogate replace turns into U+FFFD',
  'legacy-encoding': 'it is not percent-encoded as UTF-8',
};

/** The findings of a repair that changes a link which is valid as it stands. */
export const GARBLED_FINDINGS: readonly Finding[] = [
  'double-encoded',
  'encoded-twice',
  'mojibake',
  'utf8-by-chance',
];

const FINDING_NAMES: Readonly<Partial<Record<Finding, string>>> = {
  'percent-u': '%u',
  latin1: 'latin1',
  'double-encoded': 'encoded twice',
  'encoded-twice': 'encoded twice',
  mojibake: 'UTF-8 read as windows-1252',
  'stray-percent': 'stray %',
  'lone-surrogate': 'lone surrogate',
  truncated: 'cut short',
};

export function namesOfFindings(findings: readonly Finding[]): string[] {
  return Object.entries(FINDING_NAMES).flatMap(([finding, name]) =>
    findings.includes(finding as Finding) ? name : [],
  );
}

/** A short name for what a repair did, such as `%u` or `shift_jis`. Readings are named alike. */
export function nameOfRepair(report: Report | undefined): string {
  const { charsets = [], findings = [] } = report ?? {};
  return [...new Set([...charsets, ...namesOfFindings(findings)])].join(' + ');
}

const CHARSETS_BY_TITLE: Readonly<Record<string, readonly string[]>> = {
  'Western European': ['windows-1252', 'iso-8859-15', 'macintosh'],
  'Central European': ['windows-1250', 'iso-8859-2'],
  'South European': ['iso-8859-3'],
  Romanian: ['iso-8859-16'],
  Nordic: ['iso-8859-10'],
  Celtic: ['iso-8859-14'],
  Baltic: ['windows-1257', 'iso-8859-13', 'iso-8859-4'],
  Turkish: ['windows-1254'],
  Vietnamese: ['windows-1258'],
  Cyrillic: ['windows-1251', 'koi8-r', 'koi8-u', 'ibm866', 'iso-8859-5', 'x-mac-cyrillic'],
  Greek: ['windows-1253', 'iso-8859-7'],
  Hebrew: ['windows-1255', 'iso-8859-8', 'iso-8859-8-i'],
  Arabic: ['windows-1256', 'iso-8859-6'],
  Thai: ['windows-874'],
  Japanese: ['shift_jis', 'euc-jp'],
  'Simplified Chinese': ['gbk', 'gb18030'],
  'Traditional Chinese': ['big5'],
  Korean: ['euc-kr'],
};

/** Every charset that a link can be read in, with what people know it by. */
export const CHARSET_TITLES: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(CHARSETS_BY_TITLE).flatMap(([title, names]) => names.map((name) => [name, title])),
);

export function titleOf(charset: string): string {
  const title = CHARSET_TITLES[charset];
  return title ? `${charset} (${title})` : charset;
}
