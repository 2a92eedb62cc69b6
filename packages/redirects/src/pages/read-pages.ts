/** Fills a list of pages from what `--pages` names. */

import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { unescape as percentDecoded } from 'node:querystring';
import { encodeByte } from '@percent-u/core/for-tools';
import { type Chunks, causeOf, decodeStream, Failure, Input, peek } from '@percent-u/io';
import { hostOfRequest, LogReader, wasServed } from '@percent-u/logs';
import { type Handler, Parser } from 'htmlparser2';
import { PageList } from './page-list.js';

const INDEX_FILE = /\/(?:index|default)\.\w+$/i;
/** The sitemap protocol allows 2,048 characters. */
const MAX_URL_LENGTH = 64 * 1024;

/** @throws {Failure} If one of the files cannot be read to its end, or lists no page. */
export async function readPages(paths: readonly string[]): Promise<PageList> {
  const pages = new PageList();
  for (const path of paths) {
    if (/^https?:/i.test(path)) throw new Failure(`${path}: not a file; download it first`);
    const sizeBefore = pages.size;
    try {
      if (statSync(path).isDirectory()) readFolder(Buffer.from(path), '', pages, []);
      else await readFile(path, pages, new Set());
    } catch (error) {
      if (error instanceof Failure) throw error;
      throw new Failure(`${(error as NodeJS.ErrnoException).path ?? path}: ${causeOf(error)}`);
    }
    if (pages.size === sizeBefore) throw new Failure(`${path}: it lists no page`);
  }
  return pages;
}

/** Names are read as bytes, since those of an old site need not be UTF-8. */
function readFolder(folder: Buffer, url: string, pages: PageList, above: readonly string[]): void {
  const realPath = realpathSync.native(folder, 'latin1');
  if (above.includes(realPath)) return;
  for (const name of readdirSync(folder, 'buffer')) {
    const path = Buffer.concat([folder, Buffer.from('/'), name]);
    const segment = name.toString('latin1').replace(/[^\w.-]/g, (c) => encodeByte(c.charCodeAt(0)));
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats || segment.startsWith('.')) continue;
    const target = `${url}/${segment}`;
    if (stats.isDirectory()) readFolder(path, target, pages, [...above, realPath]);
    else pages.add(target);
    if (INDEX_FILE.test(target)) pages.add(`${url}/`);
  }
}

async function readFile(path: string, pages: PageList, seen: Set<string>): Promise<void> {
  if (seen.has(resolve(path))) return;
  seen.add(resolve(path));
  const [head, bytes] = await peek(new Input(path).bytes(), 1024);
  // Before the first tag there may be a byte order mark, and in UTF-16 a NUL.
  const isXml = /^[\s\0\xBB\xBF\xEF\xFE\xFF]*</.test(head.toString('latin1'));
  if (!isXml) return readList(path, bytes, pages);
  const parts = await readSitemap(path, bytes, pages);
  for (const url of parts) await readFile(partBeside(path, url), pages, seen);
}

async function readList(name: string, bytes: Chunks, pages: PageList): Promise<void> {
  const reader = new LogReader({
    onRequest(request) {
      const { target, status = '200' } = request;
      // A crawler's export also has the URLs that failed.
      if (target && wasServed(status)) pages.add(target, hostOfRequest(request));
    },
  });
  const failure = await reader.read({ name, bytes: () => bytes });
  if (failure) throw new Failure(failure.message.replace(/it with --url-field NAME/, 'it "URL"'));
  // A page that is missed would make its links look gone.
  const { unparsedSamples } = reader.summary();
  const unread = unparsedSamples.find(({ text }) => /^(?:https?:\/)?\//.test(text));
  if (unread) throw new Failure(`${name}: line ${unread.line} is not one URL: ${unread.text}`);
}

/** Resolves with the URLs of the parts, if it is an index. */
async function readSitemap(path: string, bytes: Chunks, pages: PageList): Promise<string[]> {
  const parts: string[] = [];
  let root: string | undefined;
  let isComplete = false;
  let text = '';
  const handler: Partial<Handler> = {
    onopentagname(name) {
      root ??= localName(name);
      text = '';
      if (root === 'urlset' || root === 'sitemapindex') return;
      throw new Failure(`${path}: not a sitemap; it starts with <${name}>, and not with <urlset>`);
    },
    ontext(piece) {
      if (text.length < MAX_URL_LENGTH) text += piece;
    },
    onclosetag(name) {
      isComplete ||= localName(name) === root;
      const target = text.trim();
      if (localName(name) !== 'loc' || target === '') return;
      if (root === 'sitemapindex') parts.push(target);
      else pages.add(target, hostOfRequest({ target }));
    },
  };
  const parser = new Parser(handler, { xmlMode: true });
  for await (const piece of decodeStream(bytes)) parser.write(piece);
  if (!isComplete) throw new Failure(`${path}: the sitemap is cut short; download it again`);
  return parts;
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1).toLowerCase();
}

/** The file in the index's folder that has the name of the part's URL. Nothing is downloaded. */
function partBeside(index: string, url: string): string {
  const name = basename(percentDecoded(url));
  const names = [name, `${name}.gz`, name.replace(/\.gz$/, '')];
  const found = names.map((one) => join(dirname(index), one)).find(existsSync);
  if (!found) throw new Failure(`${index}: its part ${name} is not beside it; download ${url} too`);
  return found;
}
