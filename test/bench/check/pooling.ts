/** `check --charset auto` on generated blogs, each in one charset. */

import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { canEncode, encode, halvesOf, LANGUAGES, SOURCES, textsIn } from '../accuracy/corpus.js';
import { dictionaryValues } from '../accuracy/dictionaries.js';
import { printTable } from '../report.js';
import { scratchFolder } from '../scratch.js';
import { COMMAND } from '../servers.js';

const BLOG_LINKS = 2000;
const LINKS_IN_A_PAGE = 20;

const BLOG_CHARSETS = [
  ...['euc-jp', 'shift_jis', 'gbk', 'big5', 'euc-kr', 'koi8-r', 'windows-874'],
  ...[1250, 1251, 1252, 1253, 1254, 1255, 1256].map((page) => `windows-${page}`),
];
const BLOG_PATHS = ['/keyword/*', '/keyword/*', '/category/*/2', '/search?word=*', '/*.html'];

const root = join(scratchFolder(), 'site');

interface Link {
  readonly url: string;
  readonly text: string;
}

function decoded(url: string): string | undefined {
  try {
    return decodeURIComponent(url);
  } catch {
    return undefined;
  }
}

function repairedByCheck(links: readonly Link[]): string[] {
  rmSync(root, { recursive: true, force: true });
  mkdirSync(root);
  const pages = Array.from({ length: Math.ceil(links.length / LINKS_IN_A_PAGE) }, (_, page) => {
    const own = links.slice(page * LINKS_IN_A_PAGE, (page + 1) * LINKS_IN_A_PAGE);
    const path = join(root, `${page}.html`);
    writeFileSync(path, own.map(({ url }) => `<a href="${url}">\n`).join(''));
    return path;
  });
  const args = [COMMAND, 'check', '--charset', 'auto', '--write', root];
  spawnSync(process.execPath, args, { stdio: ['ignore', 'ignore', 'inherit'] });
  return pages.flatMap((path) => readFileSync(path, 'utf8').match(/(?<=href=")[^"]*/g) ?? []);
}

/** In the charset's main language. A slash in a path would be refused, whatever its charset. */
function wordsIn(charset: string): string[] {
  const [language = ''] = LANGUAGES[charset] ?? [];
  const texts = SOURCES.flatMap((source) => textsIn(language, source, 'held-out'));
  return halvesOf(texts)['held-out'].filter(
    (text) => canEncode(text, charset) && !/[/\\]/.test(text),
  );
}

function linksTo(texts: readonly string[], charset: string): Link[] {
  return texts.map((text, index) => {
    const path = BLOG_PATHS[index % BLOG_PATHS.length] as string;
    const bytes = Buffer.from(encode(text, charset)).toString('hex').replace(/../g, '%$&');
    return { url: path.replace('*', bytes.toUpperCase()), text: path.replace('*', () => text) };
  });
}

const blogs = [
  ...(['euc-jp', 'gbk'] as const).map((charset) => {
    const words = dictionaryValues(charset, 'held-out', 'all').map(({ text }) => text);
    return [`${charset}, rare words of a dictionary`, charset, words] as const;
  }),
  ...BLOG_CHARSETS.map((charset) => [charset, charset, wordsIn(charset)] as const),
];
printTable('check --charset auto on a blog in one charset', [
  ['Charset', 'Links', 'Right', 'Wrong'],
  ...blogs.map(([name, charset, words]) => {
    // Legacy text that is also valid UTF-8 is left out, since only `--garbled` looks at it.
    const links = linksTo(words.slice(0, BLOG_LINKS), charset).filter(({ url }) => !decoded(url));
    const repairs = repairedByCheck(links);
    const right = links.filter(({ text }, at) => decoded(repairs[at] as string) === text).length;
    const changed = links.filter(({ url }, at) => repairs[at] !== url).length;
    const share = `${((100 * right) / links.length).toFixed(2)}%`;
    return [name, String(links.length), share, String(changed - right)];
  }),
]);
