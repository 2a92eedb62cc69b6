import { counted, grouped } from '@percent-u/io';
import { apacheMap, fitsApache, fitsHtaccess, htaccessMap } from './apache.js';
import { fitsNginx, nginxMap } from './nginx.js';
import { type MapEntry, rulesOf } from './rules.js';

export type { MapEntry };

export type MapFormat = keyof typeof FORMATS;

export interface RedirectMap {
  /** The file, in ASCII. It comes in pieces, since it can be larger than a string. */
  readonly text: Iterable<string>;
  /** Warnings, and which links are left out and why. */
  readonly notes: readonly string[];
}

const FORMATS = {
  nginx: { fits: fitsNginx, write: nginxMap },
  apache: { fits: fitsApache, write: apacheMap },
  htaccess: { fits: fitsHtaccess, write: htaccessMap },
};

/** Apache compiles each pattern in .htaccess for every request. This many take about a millisecond. */
const HTACCESS_RULES_PER_MS = 200;

/** The map of `entries`, which come busiest first. */
export function redirectMap(format: MapFormat, entries: Iterable<MapEntry>): RedirectMap {
  const { fits, write } = FORMATS[format];
  const { rules, counts } = rulesOf(entries, fits);
  const notes: string[] = [];
  function note(links: number, start: string, end: string): void {
    if (links > 0) notes.push(`${start} ${counted(links, 'link')} ${end}`);
  }

  note(counts.tooLong, 'the map leaves out', `too long for ${format}`);
  note(counts.destinations, 'the map leaves out', 'to which it redirects other links');
  const cause = 'for %u or a stray % in the path';
  if (format === 'nginx') {
    const remedy = 'an error page for 400 brings them to the map, as its opening comment says';
    note(counts.malformed, 'nginx refuses', `${cause}; ${remedy}`);
  }
  if (format === 'htaccess') {
    const remedy =
      'to reach them, use --format apache, or ask your host for an ErrorDocument 400 that names ' +
      'a page in the same folder';
    note(counts.malformed, 'Apache refuses', `${cause} before it reads .htaccess; ${remedy}`);
  }
  if (format !== 'nginx') {
    note(
      counts.withSlash,
      'Apache refuses',
      'for %2F in the path, unless AllowEncodedSlashes is set',
    );
  }
  if (format === 'htaccess' && rules.length > HTACCESS_RULES_PER_MS) {
    const time = grouped(Math.round(rules.length / HTACCESS_RULES_PER_MS));
    notes.push(
      `Apache reads .htaccess for every request, and these ${grouped(rules.length)} rules add ` +
        `about ${time} ms to each; use --format apache if you can, or give a shorter log`,
    );
  }
  return { text: write(rules, counts.malformed > 0), notes };
}
