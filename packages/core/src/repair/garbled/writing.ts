/** Whether text could have been written on purpose. All that `garbled` knows of languages is here. */

/**
 * The letters beyond ASCII of the languages that have words with no other letters. Only characters
 * up to U+07FF whose second byte in UTF-8 is above 0xA0 are asked about, so no others are listed.
 */
const LATIN = [
  'àâçéèêëîïôùûü',
  'áâãçéêíñóôõú',
  'áæðéíóöúýþ',
  'åäæöø',
  'äõöü',
  'áäéíóôúýšžťůľĺ',
  'áéíóöúüű',
  'óźż',
  'âçıİîöûü',
  'ģīįķļšūųž',
  'áâãèéêìíòóôõùúýĩũơư\u0323',
  'ġħż',
  'ʻīū',
];

/** What the languages in Cyrillic script add to the Russian alphabet. */
const CYRILLIC = ['ʼѣѳѵ', 'ҡңҥҫүұһҹө', 'ӣӯҳҷ', 'ҥӥӧӱӵӹ', 'ӳҫçÿ', 'æ', 'ҩҧҭҳҵҷҽҿӡӷԥ'];

/** Greek, Armenian, Hebrew, Arabic, Syriac, Thaana and N'Ko. */
const OTHERS = [
  'Ά-ΡΣ-ώ',
  'Ա-և',
  '\u05B0-\u05EA׳״',
  '\u0600-\u06FF\u0750-\u077F',
  '\u0700-\u074F',
  '\u0780-\u07B1',
  '\u07C0-\u07FF',
];

const ALPHABETS = [...LATIN, ...CYRILLIC.map((letters) => `а-я${letters}`), ...OTHERS];
const WORD = `(?:${ALPHABETS.map((letters) => `[${letters}]+`).join('|')})`;

/** A word with the signs that can open or close one, or a sign. */
const WRITTEN = new RegExp(
  `^(?:[¡«¿°§µ©]{0,2}${WORD}(?:·${WORD})?[»²³®]{0,2}|±?[¡-¿×÷ʻʼ]|[¡¿«»§·]+)$`,
  'i',
);

/** What no word is, in any alphabet. */
const NO_WORD = new RegExp(
  [
    '^\\p{M}',
    '^\\p{Ll}\\p{Lu}$',
    // A letter of a smaller language, alone or doubled.
    '^([ѡ-ԯ\u0700-\u07FF])\\1?$',
    '^[\u063B-\u063F\u066E-\u06BF]$',
    // A letter that no word or abbreviation doubles.
    '^(?![äåéö])([à-ɏЦ-ЯйлԱ-Կա-տ])\\2$',
  ].join('|'),
  'u',
);

/** Of these, only the letters that are words and the signs that are units make a whole part. */
const NO_WHOLE_PART = /^(?![¢£¥§©®°±µ½ĪīĮįŪūơ])[¡-¿Ā-ɏ]$|^[¡¿±]{2}$/;

/** Whether each run of characters beyond ASCII is spelt in some one language's alphabet. */
export function isSpeltInOneAlphabet(text: string): boolean {
  const runs = text.match(/[^\0-\x7F]+/g) ?? [];
  return !NO_WHOLE_PART.test(text) && runs.every((run) => WRITTEN.test(run) && !NO_WORD.test(run));
}

/** Latin script has too many languages to list, and nearly all their words have an ASCII letter. */
export function hasLatinWord(text: string): boolean {
  return /[A-Za-z][¡-ͯ]+(?![^\0-\x7F])|(?<![^\0-\x7F])[¡-ͯ]+[A-Za-z]/.test(text);
}

const CLOSING = '[’”“»«›…®™©°²³¼½¾](?![A-Za-z])';
const JOINING = '[’´–—·\xA0]|(?<!È)[ŠšŽž]';

/** Real writing whose bytes in windows-1252 happen to be UTF-8. */
const REAL_WRITING = new RegExp(
  [
    // NESCAFÉ®, JOSÉ’S, VÝŠKA
    `(?<![a-z\x80-\uFFFF])[Ç-Þ](?:${CLOSING}|${JOINING})`,
    // AMANHÃ…, though most of Latin script's mojibake starts with one of these letters
    '(?<=[A-Z]{2})[ÃÄÅ][”»…®™\xA0](?![A-Za-z])',
    // Spaß“
    `(?<![\x80-\uFFFF])ß(?:${CLOSING}|${JOINING})`,
    // café…”, ášši
    '(?<=[A-Za-z])[àâ-ï][’”»…®™–—\xA0šž]{2}|á[’”…šž][’”»…šž]',
  ].join('|'),
  'g',
);

/** Whether text whose bytes in windows-1252 are UTF-8 is real writing all the same. */
export function onlyLooksMisread(text: string): boolean {
  return !/[^\0-\x7F]/.test(text.replace(REAL_WRITING, ''));
}
