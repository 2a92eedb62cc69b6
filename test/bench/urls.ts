/** Seeded, varied URLs in the shapes of public bug reports and links, each with its right repair. */

export interface Sample {
  readonly url: string;
  /** Built with the engine's encoders, so it does not depend on percent-u. */
  readonly expected: string;
}

export type Random = (below: number) => number;

/** A linear congruential generator, read from its high bits. */
export function seededRandom(seed: number): Random {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random(items.length)] as Item;
}

const SHAPES: readonly ((text: string, id: number) => string)[] = [
  (text) => `/wiki/${text}`,
  (text, id) => `/file/${id.toString(36)}/${text}.mp3`,
  (text) => `/t?title=${text}`,
  (text, id) => `/search?q=${text}&page=${id % 40}`,
  (text) => `/Wiki/View.aspx?title=${text}`,
  (text, id) => `/selector.aspx?q=${text}&type=${id % 9}`,
  (text, id) => `/search.html?searchtype=1&nodeId=${id}&Keyword=${text}&fieldOption=title`,
  (text, id) => `/login?flag=true&session=${id}&city=${text}`,
  (text, id) => `/t.php?browser-info=s:1400x1050x24:f:9.0%20r${id % 200}:t:${text}`,
  (text) => `/t?c=%7B%22ref%22%3A%20%22http%3A//www.example.net/${text}/%22%7D`,
  (text, id) => `/f?${text}=${id % 10}`,
];

const ASCII_TEXTS = ['index', 'running shoes', 'api-reference', 'Q3 report', 'checkout', 'a&b'];

const WIDE_TEXTS = [
  ...[
    '日本',
    '東京の天気',
    'キャナルコート',
    '民泊のルール',
    '北京',
    '第8集 - 视频',
    '家长',
    '灌南麻将',
  ],
  ...['자바스크립트', '스타뉴스', 'город', 'количество', 'тест', 'Αθήνα', 'Łódź', 'món Việt'],
  ...['what’s new', 'Intranet – Web (A, B)', 'IT·인터넷', 'Song – Title 🎵'],
];

/** As an HTTP parser would hand it over: one flat, one-byte string. */
export function flat(text: string): string {
  return Buffer.from(text, 'latin1').toString('latin1');
}

function samples(count: number, spell: (random: Random) => Sample): Sample[] {
  const random = seededRandom(count);
  return Array.from({ length: count }, () => {
    const shape = pick(SHAPES, random);
    const id = random(1_000_000);
    const { url, expected } = spell(random);
    // Where the rest of the value spells a space as %20, a + is a plus.
    const inValue = shape('', id).includes('%20') ? expected.replaceAll('+', '%2B') : expected;
    return { url: flat(shape(url, id)), expected: flat(shape(inValue, id)) };
  });
}

/** Three in four are ASCII; the rest hold UTF-8 percent-encoding. */
export function cleanUrls(count: number): Sample[] {
  return samples(count, (random) => {
    const url = encodeURIComponent(pick(random(4) === 0 ? WIDE_TEXTS : ASCII_TEXTS, random));
    return { url, expected: url };
  });
}

/** Three in four as `escape()` writes them, the rest as .NET's `UrlEncodeUnicode` does. */
export function legacyUrls(count: number): Sample[] {
  return samples(count, (random) => {
    const text = random(3) === 0 ? randomWord(random) : pick(WIDE_TEXTS, random);
    const encode = random(4) === 0 ? encodeAsDotNet : escape;
    const expected = text.replace(/./gu, (character) =>
      character < '\x80' ? encode(character) : encodeURIComponent(character),
    );
    return { url: encode(text), expected };
  });
}

/** Two to eight of all the Han or Hangul characters, so that no cache is flattered. */
function randomWord(random: Random): string {
  const [first, count] = pick<[number, number]>(
    [
      [0x4e00, 20_902],
      [0xac00, 11_172],
    ],
    random,
  );
  return String.fromCharCode(...Array.from({ length: 2 + random(7) }, () => first + random(count)));
}

function encodeAsDotNet(text: string): string {
  return text.replace(/[^\w()!*.-]/g, (unit) => {
    const hex = unit.charCodeAt(0).toString(16);
    return unit === ' ' ? '+' : unit < '\x80' ? `%${hex}` : `%u${hex.padStart(4, '0')}`;
  });
}
