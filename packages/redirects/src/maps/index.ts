import { counted, grouped } from '@percent-u/io';
import { apacheMap, fitsApache, fitsHtaccess, htaccessMap } from './apache.js';
import { fitsNginx, nginxMap } from './nginx.js';
import { type MapEntry, rulesOf } from './rules.js';

export type MapFormat = keyof typeof FORMATS;

const FORMATS = {
  nginx: { fits: fitsNginx, write: nginxMap },
  apache: { fits: fitsApache, write: apacheMap },
  htaccess: { fits: fitsHtaccess, write: htaccessMap },
};

/** Apache compiles each pattern in .htaccess for every request. This many take about a millisecond. */
const HTACCESS_RULES_PER_MS = 200;

/**
 * The map of `entries`, which come busiest first. Its `text` is ASCII, and comes in pieces since it
 * can be larger than a string. Its `notes` say which links it leaves out or cannot reach, and why.
 */
export function redirectMap(format: MapFormat, entries: Iterable<MapEntry>) {
  const { fits, write } = FORMATS[format];
  const { rules, counts } = rulesOf(entries, fits);
  const notes: string[] = [];
  function note(start: string, links: number, end: string): void {
    if (links > 0) notes.push(`${start} ${counted(links, 'link')} ${end}`);
  }

  note('the map leaves out', counts.tooLong, `too long for ${format}`);
  note('the map leaves out', counts.destinations, 'to which it redirects other links');
  const cause = 'for %u or a stray % in the path';
  if (format === 'nginx') {
    const remedy = "they need an error page for 400, as the map's opening comment explains";
    note('nginx refuses', counts.refusedWith400, `${cause}; ${remedy}`);
  } else {
    const slashCause = 'for %2F in the path, unless AllowEncodedSlashes is set';
    note('Apache refuses', counts.withEncodedSlash, slashCause);
  }
  if (format === 'htaccess') {
    const remedy =
      'to reach them, use --format apache, or ask your host for an ErrorDocument 400 that names a page in the same folder';
    note('Apache refuses', counts.refusedWith400, `${cause} before it reads .htaccess; ${remedy}`);
    const time = rules.length / HTACCESS_RULES_PER_MS;
    const cost = `these ${grouped(rules.length)} rules add about ${grouped(Math.round(time))} ms to each`;
    const warning = `Apache reads .htaccess for every request, and ${cost}`;
    if (time > 1) notes.push(`${warning}; use --format apache if you can, or give a shorter log`);
  }
  return { text: write(rules, counts.refusedWith400 > 0), notes };
}
