import type { LinkPool } from '@percent-u/analysis';
import type { RepairOptions } from '@percent-u/core';
import { sourceOf } from '@percent-u/core/for-tools';

export interface SiteSettings {
  readonly options: RepairOptions;
  /** The site's own hosts, each from `parseHost`. */
  readonly hosts?: readonly string[] | undefined;
  /** Takes the site's own links, so that a detected charset can be chosen by all of them. */
  readonly pool?: LinkPool | undefined;
  /** `options`, with the charsets that the pool chose. */
  readonly pooled?: RepairOptions;
}

/** Whether some charset is `auto` or a list. A first pass then pools the links, and repairs none. */
export function detectsCharset(options: RepairOptions): boolean {
  return [options, ...(options.overrides ?? [])].some(({ charset }) => sourceOf(charset)?.guess);
}
