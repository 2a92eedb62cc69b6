/** Made-up sites: a log with 30 values for each section and some noise, and other links to the site. */

import { createHash } from 'node:crypto';
import { canEncode, encode, type Half, LANGUAGES, SOURCES, textsIn } from '../accuracy/corpus.js';
import { ENDINGS, PROBE_VALUES, PROBES } from './noise.js';

const LOGGED_VALUES = 30;
const JUDGED_VALUES = 100;

const CHARSETS = [
  ...['shift_jis', 'euc-jp', 'gbk', 'big5', 'euc-kr', 'koi8-r', 'windows-874'],
  ...[1250, 1251, 1252, 1253, 1254, 1255, 1256].map((page) => `windows-${page}`),
];

export interface Link {
  readonly url: string;
  /** What the repaired URL decodes to. Binary data has none, since it must stay as it is. */
  readonly text?: string;
}

export interface Site {
  readonly logged: readonly Link[];
  /** Further targets in the log, which are nobody's links. */
  readonly noise: readonly string[];
  readonly judged: readonly Link[];
}

interface Value {
  readonly bytes: Uint8Array;
  readonly text?: string;
  readonly charset?: string;
}

/** The values of one section. Different indexes give different values. */
type Values = (index: number) => Value;

/** A URL with `*` for the value, and `LABEL` for the name of its charset. */
type Section = readonly [template: string, values: Values, inLog?: 'never'];

class Dice {
  readonly #seed: string;
  readonly #half: Half;
  #rolls = 0;

  constructor(seed: string, half: Half) {
    this.#seed = seed;
    this.#half = half;
  }

  /** Text in each of `count` different charsets, in one language for each. */
  texts(count: number): Values[] {
    const left = [...CHARSETS];
    return Array.from({ length: count }, () => {
      const [charset = ''] = left.splice(this.#below(left.length), 1);
      const languages = LANGUAGES[charset] ?? [];
      const texts = textsOf(languages[this.#below(languages.length)] ?? '', charset, this.#half);
      const start = this.#below(texts.length);
      return (index) => {
        const text = texts[(start + index) % texts.length] as string;
        return { bytes: encode(text, charset), text, charset };
      };
    });
  }

  tokens(): Values {
    const length = 8 + this.#below(25);
    return () => ({ bytes: this.#bytes().subarray(0, length) });
  }

  /** Up to `most` of the items, of which some may come twice. */
  some<Item>(items: readonly Item[], most: number): Item[] {
    return Array.from({ length: this.#below(most + 1) }, () => this.one(items));
  }

  one<Item>(items: readonly Item[]): Item {
    return items[this.#below(items.length)] as Item;
  }

  #below(limit: number): number {
    return this.#bytes().readUInt32BE() % limit;
  }

  #bytes(): Buffer {
    return createHash('sha256')
      .update(`${this.#half} ${this.#seed} ${this.#rolls++}`)
      .digest();
  }
}

const cache = new Map<string, string[]>();

function textsOf(language: string, charset: string, half: Half): string[] {
  const key = `${language} ${charset} ${half}`;
  const hashOf = (text: string): string => createHash('md5').update(text).digest('hex');
  const texts =
    cache.get(key) ??
    [...new Set(SOURCES.flatMap((source) => textsIn(language, source, half)))]
      // A slash in a path would be refused, whatever its charset.
      .filter((text) => canEncode(text, charset) && !/[/\\]/.test(text))
      .map((text) => ({ text, hash: hashOf(text) }))
      .sort((a, b) => (a.hash < b.hash ? -1 : 1))
      .map(({ text }) => text);
  cache.set(key, texts);
  return texts;
}

const from =
  (values: Values, offset: number): Values =>
  (index) =>
    values(offset + index);
const searchAndTags = (path: string, values: Values): Section[] => [
  [`${path}/search?q=*&page=2`, values],
  [`${path}/tag/*.html`, from(values, LOGGED_VALUES + JUDGED_VALUES)],
];
const oneIn =
  (period: number, rare: Values, usual: Values): Values =>
  (index) =>
    (index % period === 0 ? rare : usual)(index);

const LAYOUTS = {
  'One charset': (dice) => dice.texts(1).flatMap((values) => searchAndTags('/shop', values)),
  'One charset, also where the log shows no link': (dice) =>
    dice.texts(1).flatMap((values): Section[] => [
      ['/keyword/*', values],
      ['/archive/*', from(values, 200), 'never'],
      ['/?s=*', from(values, 400), 'never'],
    ]),
  'Four sections in four charsets': (dice) =>
    dice.texts(4).flatMap((values, index) => searchAndTags(`/part${index}`, values)),
  'Two parameters of one path in different charsets': (dice) =>
    dice.texts(2).map((values, index) => [`/find?${index === 0 ? 'q' : 'wd'}=*`, values]),
  'A minority of one in ten, in the same parameter': (dice) => {
    const [rare, usual] = dice.texts(2) as [Values, Values];
    return [['/find?q=*', oneIn(10, rare, usual)]];
  },
  'A minority of one in ten, in a parameter of its own': (dice) => {
    const [rare, usual] = dice.texts(2) as [Values, Values];
    const common = Array.from(
      { length: 9 },
      (_, index): Section => [`/find?q${index}=*`, from(usual, 40 * index)],
    );
    return [...common, ['/find?wd=*', rare]];
  },
  'A binary parameter beside text': (dice) => [
    ...dice.texts(1).flatMap((values) => searchAndTags('/shop', values)),
    ['/shop/search?sig=*', dice.tokens()],
  ],
  'A parameter that declares the charset': (dice) => {
    const [first, second, fixed] = dice.texts(3) as [Values, Values, Values];
    return [
      ['/find?ie=LABEL&q=*', oneIn(2, first, second)],
      ['/find?q=*', fixed],
    ];
  },
} satisfies Record<string, (dice: Dice) => Section[]>;

export type Layout = keyof typeof LAYOUTS;
export const LAYOUT_NAMES = Object.keys(LAYOUTS) as Layout[];

export function generateSite(layout: Layout, number: number, half: Half): Site {
  const dice = new Dice(`${layout} ${number}`, half);
  const sections: Section[] = LAYOUTS[layout](dice);
  const visited = sections.filter(([, , inLog]) => inLog !== 'never');
  const linksFrom = (some: readonly Section[], start: number, length: number): Link[] =>
    some.flatMap(([template, values]) =>
      Array.from({ length }, (_, index) => linkTo(template, values(start + index))),
    );
  const logged = linksFrom(visited, 0, LOGGED_VALUES);
  const seen = new Set(logged.map(({ url }) => url));
  return {
    logged,
    noise: noiseFor(visited, dice),
    judged: linksFrom(sections, LOGGED_VALUES, JUDGED_VALUES).filter(({ url }) => !seen.has(url)),
  };
}

/** Scanners repeat themselves, so their requests can outnumber the site's own. */
function noiseFor(sections: readonly Section[], dice: Dice): string[] {
  const own = sections.map(([template]) => template.replace('LABEL', 'utf-8'));
  const anywhere = [...own, '/*', '/?q=*', '/wp-content/*', '/api/v1?data=*'];
  const stray = (values: Values): string => linkTo(dice.one(anywhere), values(0)).url;
  const targets = [
    PROBES[0] as string,
    ...dice.some(PROBES, 10),
    ...dice.some(PROBE_VALUES, 4).map((value) => dice.one(own).replace('*', value)),
    ...dice.some(ENDINGS, 2).map((ending) => dice.one(anywhere).replace('*', `about${ending}`)),
    // Spam in another language, and a fuzzer's random bytes.
    ...dice.some(dice.texts(2), 2).map(stray),
    ...dice.some([dice.tokens()], 2).map(stray),
  ];
  return targets.flatMap((target) => Array<string>(dice.one([1, 1, 5, 50])).fill(target));
}

function linkTo(template: string, { bytes, text, charset = '' }: Value): Link {
  const encoded = Buffer.from(bytes)
    .toString('latin1')
    .replace(/[^\w.-]/g, (byte) => `%${Buffer.from(byte, 'latin1').toString('hex').toUpperCase()}`);
  const url = template.replace('LABEL', charset).replace('*', encoded);
  if (text === undefined) return { url };
  return { url, text: template.replace('LABEL', 'utf-8').replace('*', () => text) };
}
