/** Seeded clean traffic of several sites. */

import { flat, pick, type Random, type Sample, seededRandom } from '../urls.js';

type Shape = (random: Random) => string;

function traffic(count: number, shapes: readonly Shape[]): Sample[] {
  const random = seededRandom(count);
  return Array.from({ length: count }, () => {
    const url = flat(pick(shapes, random)(random));
    return { url, expected: url };
  });
}

const TOPICS = ['running shoes', 'release notes', 'what’s new', 'café menu', 'C++ tips'];
const topic: Shape = (random) => encodeURIComponent(pick(TOPICS, random));

/** Pages and their assets. One URL in five has percent-encoding. */
export function englishLog(count: number): Sample[] {
  return traffic(count, [
    () => '/',
    () => '/favicon.ico',
    (random) => `/blog/${2005 + random(20)}/how-we-moved-our-site-part-${random(40)}.html`,
    (random) => `/assets/app.${random(2 ** 30).toString(36)}.js`,
    (random) => `/css/site.css?v=${random(100)}`,
    (random) => `/images/products/${random(10_000)}/large.jpg`,
    (random) => `/products/${random(10_000)}?utm_source=newsletter&utm_medium=email`,
    (random) => `/api/v2/orders/${random(1_000_000)}?fields=id,total`,
    (random) => `/search?q=${topic(random)}&page=${random(9)}`,
    (random) => `/login?next=%2Faccount%2Forders%3Fid%3D${random(10_000)}`,
  ]);
}

const TITLES = {
  Japanese: [
    '日本',
    '東京の天気',
    'お知らせ',
    '民泊のルール',
    'ホテルの予約方法について',
    '第8回 API勉強会',
  ],
  French: ['été à Paris', 'crème brûlée', 'Île-de-France', 'actualités', 'l’école', 'où dîner'],
  Russian: [
    'Москва',
    'погода на неделю',
    'новости',
    'как доехать до вокзала',
    'Война и мир',
    'цена',
  ],
};

/** Every URL has UTF-8. Some are in lower case, as WordPress writes them. */
export function siteIn(language: keyof typeof TITLES, count: number): Sample[] {
  const title: Shape = (random) => encodeURIComponent(pick(TITLES[language], random));
  return traffic(count, [
    (random) => `/wiki/${title(random)}`,
    (random) => `/search?q=${title(random)}&ie=utf-8&page=${random(40)}`,
    (random) => `/category/${title(random)}/${title(random)}/`,
    (random) => `/blog/${2005 + random(20)}/${title(random).toLowerCase()}/`,
  ]);
}
