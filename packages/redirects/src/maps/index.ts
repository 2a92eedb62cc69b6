import { counted } from '@percent-u/io';
import { apacheMap } from './apache.js';
import { nginxMap } from './nginx.js';
import { type MapEntry, serverMapOf } from './server-map.js';

export type { MapEntry };

export type MapFormat = 'nginx' | 'apache' | 'htaccess';

export interface RedirectMap {
  /** The file, in pieces, since it can be larger than a string. */
  readonly text: Iterable<string>;
  /** Warnings, and which links are left out and why. It is complete once `text` has been read. */
  readonly notes: readonly string[];
}

/** The map of `entries`, which come busiest first. */
export function redirectMap(format: MapFormat, entries: Iterable<MapEntry>): RedirectMap {
  const notes: string[] = [];
  function* text(): Generator<string> {
    let tooLong = 0;
    yield* (format === 'nginx' ? nginxMap : apacheMap)(serverMapOf(entries), () => tooLong++);
    if (tooLong > 0) {
      notes.push(`the map leaves out ${counted(tooLong, 'link')} too long for ${format}`);
    }
  }
  return { text: text(), notes };
}
