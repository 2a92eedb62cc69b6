/** The kinds of file in which links can be told from other text, and so be repaired. */
const FORMAT_NAMES = {
  html: /\.(?:s?html|htm|xhtml|xht)$/i,
  xml: /\.(?:xml|rss|atom|rdf|wxr|opml|svg)$/i,
  json: /\.(?:json|jsonc|jsonld|webmanifest)$/i,
  jsonl: /\.(?:jsonl|ndjson)$/i,
  csv: /\.csv$/i,
  tsv: /\.(?:tsv|tab)$/i,
  markdown: /\.(?:md|markdown|mdown|mkd)$/i,
  mdx: /\.mdx$/i,
  css: /\.css$/i,
};

export type Format = keyof typeof FORMAT_NAMES;
export const FORMATS = Object.keys(FORMAT_NAMES) as Format[];

/** A kind of file that only gets notes. A template is a program that writes HTML. */
export type OtherFormat = 'script' | 'template' | 'redirects' | 'text';

/** What a document is, and where it is, as far as that is known. */
export interface DocumentOrigin {
  readonly format: Format | OtherFormat;
  /** Its real path. */
  readonly file?: Buffer | undefined;
  /** The path of its folder, such as `ja/wiki/`, from the folder that is taken for the site's root. */
  readonly folder?: string | undefined;
}

/** A document is parsed in memory, whole. The sitemap protocol allows 50 MiB. */
export const MAX_DOCUMENT_BYTES = 64 * 1024 * 1024;
export const TOO_LARGE = 'larger than the limit of 64 MiB';

const SCRIPT_NAME = /\.(?:[cm]?[jt]s|[jt]sx)$/i;
const TEMPLATE_NAME =
  /\.(?:aspx?|ascx|master|cshtml|vbhtml|php|phtml|jsp|cfm|inc|tpl|erb|ejs|hbs|njk|twig|liquid|vue|svelte|astro)$/i;

export function formatOfPath(path: string): Format | undefined {
  return FORMATS.find((format) => FORMAT_NAMES[format].test(path));
}

export function otherFormatOfPath(path: string): OtherFormat {
  if (SCRIPT_NAME.test(path)) return 'script';
  return TEMPLATE_NAME.test(path) ? 'template' : 'text';
}
