export const FORMATS = [
  'html',
  'xml',
  'json',
  'jsonl',
  'csv',
  'tsv',
  'markdown',
  'mdx',
  'css',
] as const;

/** A kind of file in which links can be told from other text, and so be repaired. */
export type Format = (typeof FORMATS)[number] | 'manifest';

/** A kind of file that only gets notes. A template is a program that writes HTML. */
export type OtherFormat = 'script' | 'template' | 'redirects' | 'text';

/** A document is parsed in memory, whole. The sitemap protocol allows 50 MiB. */
export const MAX_DOCUMENT_BYTES = 64 * 1024 * 1024;

export const TOO_LARGE = 'larger than the limit of 64 MiB';

const FORMAT_OF = byExtension<Format>([
  ['html', 'html htm shtml xhtml xht'],
  ['xml', 'xml rss atom rdf wxr opml svg'],
  ['json', 'json jsonc jsonld'],
  ['manifest', 'webmanifest'],
  ['jsonl', 'jsonl ndjson'],
  ['csv', 'csv'],
  ['tsv', 'tsv tab'],
  ['markdown', 'md markdown mdown mkd'],
  ['mdx', 'mdx'],
  ['css', 'css'],
]);

const OTHER_FORMAT_OF = byExtension<OtherFormat>([
  ['script', 'js mjs cjs jsx ts mts cts tsx'],
  ['template', 'asp aspx ascx master cshtml vbhtml php phtml jsp cfm inc tpl'],
  ['template', 'erb ejs hbs njk twig liquid vue svelte astro'],
]);

export function formatOfPath(path: string): Format | undefined {
  if (/(?:^|[\\/.])manifest\.json$/i.test(path)) return 'manifest';
  return FORMAT_OF.get(extensionOf(path));
}

export function otherFormatOfPath(path: string): OtherFormat {
  return OTHER_FORMAT_OF.get(extensionOf(path)) ?? 'text';
}

function extensionOf(path: string): string {
  const dot = path.lastIndexOf('.');
  return dot === -1 ? '' : path.slice(dot + 1).toLowerCase();
}

function byExtension<Name>(table: readonly (readonly [Name, string])[]): Map<string, Name> {
  return new Map(table.flatMap(([name, list]) => list.split(' ').map((end) => [end, name])));
}
