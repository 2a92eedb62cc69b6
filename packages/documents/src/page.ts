/**
 * Adds to the judge what only a document knows of its links: where they lead, the encoding in which
 * they are sent, and the files that they name.
 */

import { createJudge, type LinkPool } from '@percent-u/analysis';
import { createNormalizer, type RepairOptions } from '@percent-u/core';
import type { Format, OtherFormat } from './formats.js';
import { ALL_HOSTS, isAmong } from './hosts.js';
import { createResolver, type DocumentLocation } from './links/addresses.js';
import { OldNames } from './links/old-names.js';
import { judgeInPage, type LinkVerdict, sentFormOf } from './links/raw-query.js';
import { type Target, targetOf } from './links/target.js';
import { detectsCharset } from './pooling.js';
import type { FoundLink } from './readers/find.js';
import { createScreen, hasRawQuery } from './screen.js';
import { type PageText, readPageText } from './text/encoding.js';

const UNKNOWN_ROOT =
  'it is relative, and its repair depends on the overrides that apply; ' +
  "run check on the folder that is the site's root";

export interface SiteSettings {
  readonly options: RepairOptions;
  /** The site's own hosts, each from `parseHost`. */
  readonly hosts?: readonly string[] | undefined;
  /** Takes the site's own links, so that a detected charset can be chosen by all of them. */
  readonly pool?: LinkPool | undefined;
  /** What the pool has made of `options`. */
  readonly pooled?: RepairOptions;
}

export interface DocumentOrigin extends DocumentLocation {
  readonly format: Format | OtherFormat;
}

/** A link that a server would be asked for. */
interface PageLink extends Pick<Target, 'span' | 'fragment'> {
  /** Its host, if that is not the site's own, or `null` if there is no telling. */
  readonly otherHost: string | null | undefined;
  /** Its `repaired` stands for `span`. */
  readonly verdict: LinkVerdict | undefined;
}

export interface Page extends PageText {
  /** Whether a piece of the page is worth reading. */
  screen(text: string): boolean;
  follow(link: FoundLink): PageLink | undefined;
}

export function createPageOpener(
  settings: SiteSettings,
): (bytes: Buffer, origin: DocumentOrigin) => Page {
  const { options, hosts = [], pool, pooled = options } = settings;
  // The verdicts of a first pass are dropped, so its judge is spared the detection.
  const judge = createJudge(pool && detectsCharset(options) ? {} : pooled);
  const { inspectUrl } = createNormalizer(pooled);
  const resolverAt = createResolver(options, hosts);
  const screenText = createScreen(options);
  const oldNames = new OldNames();

  return (bytes, origin) => {
    const { format, file } = origin;
    const resolver = resolverAt(origin);
    const reasonToKeep = file && oldNames.around(file);
    const page = readPageText(bytes, format, (sample) =>
      inspectUrl(`${resolver.folderUrl}?${sample.toString('hex').replace(/../g, '%$&')}`),
    );
    const screen = (text: string): boolean =>
      screenText(text) || (page.encoding !== undefined && hasRawQuery(text));

    function follow(found: FoundLink): PageLink | undefined {
      const target = targetOf(found);
      if (!target) return undefined;
      const { host, span, fragment, usesPageEncoding } = target;
      const isOwn = host === undefined || (host ? isAmong(host, hosts) : hosts.includes(ALL_HOSTS));
      const encoding = usesPageEncoding ? page.encoding : undefined;
      const addresses = resolver.addressesOf(target, found.base);
      if (isOwn) pool?.add(sentFormOf(addresses[0]?.url ?? '', encoding));

      const [likeliest, ...others] = addresses.map(({ url, asWritten }) => {
        const verdict = judgeInPage(url, encoding, judge);
        return verdict?.repaired ? { ...verdict, repaired: asWritten(verdict.repaired) } : verdict;
      });
      const { repaired, reason } = likeliest ?? {};
      const isUnsure = others.some(
        (other) => other?.repaired !== repaired || other?.reason !== reason,
      );
      const loss = isOwn && repaired && reasonToKeep?.(found.base, span.text, repaired);
      const objection = isUnsure ? UNKNOWN_ROOT : loss;
      const verdict = objection ? { reason: objection } : likeliest;
      return { span, fragment, verdict, otherHost: isOwn ? undefined : host };
    }
    return { ...page, screen, follow };
  };
}
