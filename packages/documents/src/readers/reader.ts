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
export type KeptKind = 'front-matter' | 'identity' | 'redirect' | 'serialized' | 'template';

export type SpanKind = LinkKind | NestedKind | KeptKind | 'escape-call';

/** Stands for code that is filled in later. No repair changes it. */
export const MASK = '\uFFFC';

/** `base` is the URL that the document gives for resolving the span's relative links. */
export type Found = (kind: SpanKind, span: Span, base?: string) => void;
