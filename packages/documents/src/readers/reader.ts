import type { Span } from '../text/span.js';

/**
 * - `link`: a URL as in `href`, where any text is at least a relative path.
 * - `address`: a URL as people type it, where `www.example.com/a` starts with a host.
 * - `meta-address`: the same in `<meta>`, where a link to an app is the site's own.
 */
export type LinkKind = 'link' | 'address' | 'meta-address';

/** What another reader has to look into. A `value` is a cell or a string, which may be anything. */
export type NestedKind = 'html' | 'css' | 'json' | 'script' | 'value';

/** What may hold a link, but breaks if its spelling changes. */
export const REASONS_TO_KEEP = {
  'front-matter': 'front matter may hold aliases, which need the old spelling',
  identity: 'it is an identity, which has to stay the same',
  redirect: 'a redirect needs the old spelling to match',
  'redirect-map': 'a redirect needs the old spelling; if the file is no map, give its --format',
  serialized: "PHP's serialized data holds the length of its strings",
  template: 'the markup of a template is repaired only with --format html',
};
export type KeptKind = keyof typeof REASONS_TO_KEEP;

export type SpanKind = LinkKind | NestedKind | KeptKind | 'escape-call';

/** Stands for code that is filled in later. No repair changes it. */
export const MASK = '\uFFFC';

/** `base` is the URL that the document gives for resolving the span's relative links. */
export type Found = (kind: SpanKind, span: Span, base?: string) => void;
