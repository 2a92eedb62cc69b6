/** Made-up traffic in which every URL is different. */

import { appendFileSync, writeFileSync } from 'node:fs';

export interface Workload {
  readonly format: 'log' | 'json-lines';
  readonly lines: number;
  /** One line in this many is legacy. */
  readonly legacyEvery: number;
  /** Whether legacy URLs are in Shift_JIS and windows-1251, which need options, rather than `%u`. */
  readonly inCharsets?: boolean;
  /** Whether every clean URL has text in UTF-8, rather than one in ten. */
  readonly allText?: boolean;
}

type Encode = (text: string) => string;

const WORDS = ['日本語', '東京 天気', 'Москва', '서울', '北京大学', 'café ☕', 'Ελλάδα', 'ok 😀'];

const IN_CHARSETS = ['/ja/search?q=%93%8C%8B%9E%93s+', '/ru/tag/%ED%EE%E2%EE%F1%F2%E8-'];

const AGENTS = [
  'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 Chrome/126.0.0.0 Safari/537.36',
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148',
  'curl/8.7.1',
];

const STATUSES = [200, 200, 200, 304, 200, 404, 301];

function pick<Item>(items: readonly Item[], index: number): Item {
  return items[index % items.length] as Item;
}

function urlWithText(index: number, encode: Encode): string {
  const text = encode(pick(WORDS, Math.floor(index / 7)));
  return index % 3 === 0 ? `/wiki/${text}_${index}` : `/search?q=${text}&page=${index}`;
}

function cleanUrl(index: number, allText: boolean = false): string {
  if (allText || index % 10 === 1) return urlWithText(index, encodeURIComponent);
  if (index % 10 === 2) return `/login?next=%2Faccount%2Forders%2F${index}`;
  if (index % 2 === 0) return `/assets/app-${index.toString(16)}.js`;
  return `/products/${index}?utm_source=newsletter&sort=price`;
}

function lineAt(index: number, workload: Workload): string {
  const { format, legacyEvery, inCharsets, allText } = workload;
  let url: string;
  if (index % legacyEvery !== 0) url = cleanUrl(index, allText);
  else url = inCharsets ? pick(IN_CHARSETS, index) + index : urlWithText(index, escape);

  const client = `192.0.2.${index % 250}`;
  const status = pick(STATUSES, index);
  const referrer = `https://example.org/posts/${index}`;
  const agent = pick(AGENTS, index);
  switch (format) {
    case 'json-lines':
      return (
        `{"time":"2026-03-02T10:00:00+00:00","remote_addr":"${client}",` +
        `"request":"GET ${url} HTTP/1.1","status":${status},"bytes":${index % 9000},` +
        `"http_referer":"${referrer}","http_user_agent":"${agent}"}\n`
      );
    case 'log':
      return (
        `${client} - - [02/Mar/2026:10:00:00 +0000] "GET ${url} HTTP/1.1" ` +
        `${status} ${index % 9000} "${referrer}" "${agent}"\n`
      );
  }
}

/** In small pieces, because on Linux a child's peak memory starts from that of its parent. */
export function writeWorkload(workload: Workload, path: string): void {
  writeFileSync(path, '');
  for (let start = 0; start < workload.lines; start += 200) {
    const length = Math.min(200, workload.lines - start);
    const lines = Array.from({ length }, (_, offset) => lineAt(start + offset, workload));
    appendFileSync(path, lines.join(''));
  }
}
