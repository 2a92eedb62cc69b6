/** Every charset that a link can be read in, with what people know it by. */
export const CHARSET_TITLES: Readonly<Record<string, string>> = {
  'windows-1252': 'Western European',
  'iso-8859-15': 'Western European',
  macintosh: 'Western European',
  'windows-1250': 'Central European',
  'iso-8859-2': 'Central European',
  'iso-8859-3': 'South European',
  'iso-8859-16': 'Romanian',
  'iso-8859-10': 'Nordic',
  'iso-8859-14': 'Celtic',
  'windows-1257': 'Baltic',
  'iso-8859-13': 'Baltic',
  'iso-8859-4': 'Baltic',
  'windows-1254': 'Turkish',
  'windows-1258': 'Vietnamese',
  'windows-1251': 'Cyrillic',
  'koi8-r': 'Cyrillic',
  'koi8-u': 'Cyrillic',
  ibm866: 'Cyrillic',
  'iso-8859-5': 'Cyrillic',
  'x-mac-cyrillic': 'Cyrillic',
  'windows-1253': 'Greek',
  'iso-8859-7': 'Greek',
  'windows-1255': 'Hebrew',
  'iso-8859-8': 'Hebrew',
  'iso-8859-8-i': 'Hebrew',
  'windows-1256': 'Arabic and Persian',
  'iso-8859-6': 'Arabic',
  'windows-874': 'Thai',
  shift_jis: 'Japanese',
  'euc-jp': 'Japanese',
  gbk: 'Simplified Chinese',
  gb18030: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  'euc-kr': 'Korean',
};

export function titleOf(charset: string): string {
  const title = CHARSET_TITLES[charset];
  return title ? `${charset} (${title})` : charset;
}
