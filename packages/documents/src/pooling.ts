import type { RepairOptions } from '@percent-u/core';
import { sourceOf } from '@percent-u/core/for-tools';

/** Whether some charset is `auto` or a list. A first pass then pools the links, and repairs none. */
export function detectsCharset(options: RepairOptions): boolean {
  return [options, ...(options.overrides ?? [])].some(({ charset }) => sourceOf(charset)?.guess);
}
