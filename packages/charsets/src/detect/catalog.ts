import type { LanguageName } from '../scorer/statistics.js';

/** The languages that are written in a charset, each with its weight among them. */
type Languages = Readonly<Partial<Record<LanguageName, number>>>;

interface CatalogEntry {
  /** How likely an old link is to be in this charset, relative to the others. An estimate. */
  readonly weight: number;
  readonly languages: Languages;
}

// biome-ignore format: a table
const WESTERN: Languages = {
  fr: 4, de: 4, es: 4, pt: 3, it: 2, sv: 1, da: 1, no: 1, fi: 1, nl: 1, ca: 0.5, is: 0.2, et: 0.2,
};
const CENTRAL: Languages = { pl: 4, cs: 3, hu: 2, sk: 1, ro: 1, hr: 1, sl: 1 };
const BALTIC: Languages = { lt: 2, lv: 2, et: 1 };
const CYRILLIC: Languages = { ru: 12, uk: 2, bg: 2, sr: 1, be: 0.3, mk: 0.3 };
const RUSSIAN: Languages = { ru: 1 };
const GREEK: Languages = { el: 1 };
/** Early pages stored Hebrew from left to right. */
const HEBREW: Languages = { he: 25, heVisual: 1 };
const JAPANESE: Languages = { ja: 50, jaHalfWidth: 1 };
const CHINESE: Languages = { zhHans: 30, zhHant: 1 };

export type Catalog = Readonly<Record<string, CatalogEntry>>;

/** Every charset that has a model, most widely used first. */
export const CATALOG: Catalog = {
  'windows-1252': { weight: 4, languages: WESTERN },
  gbk: { weight: 1.5, languages: CHINESE },
  'windows-1251': { weight: 1.5, languages: CYRILLIC },
  shift_jis: { weight: 1.2, languages: JAPANESE },
  'euc-kr': { weight: 1, languages: { ko: 1 } },
  big5: { weight: 1, languages: { zhHant: 1 } },
  'windows-1250': { weight: 1, languages: CENTRAL },
  'euc-jp': { weight: 1, languages: JAPANESE },
  'windows-1256': { weight: 0.8, languages: { ar: 5, fa: 1 } },
  'windows-1254': { weight: 0.7, languages: { tr: 1 } },
  'windows-874': { weight: 0.6, languages: { th: 1 } },
  'windows-1255': { weight: 0.6, languages: HEBREW },
  'windows-1253': { weight: 0.5, languages: GREEK },
  'koi8-r': { weight: 0.5, languages: RUSSIAN },
  'iso-8859-2': { weight: 0.3, languages: CENTRAL },
  'windows-1257': { weight: 0.1, languages: BALTIC },
  'iso-8859-7': { weight: 0.1, languages: GREEK },
  'iso-8859-15': { weight: 0.1, languages: WESTERN },
  gb18030: { weight: 0.05, languages: CHINESE },
  'koi8-u': { weight: 0.05, languages: { uk: 3, ru: 1 } },
  'windows-1258': { weight: 0.04, languages: { vi: 1 } },
  ibm866: { weight: 0.03, languages: RUSSIAN },
  'iso-8859-5': { weight: 0.02, languages: CYRILLIC },
  'iso-8859-13': { weight: 0.01, languages: BALTIC },
  'iso-8859-8': { weight: 0.02, languages: HEBREW },
  'iso-8859-6': { weight: 0.01, languages: { ar: 1 } },
};

/** The canonical names that `detect()` accepts, most widely used first. */
export const DETECTABLE: readonly string[] = /* @__PURE__ */ Object.keys(CATALOG);
