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
