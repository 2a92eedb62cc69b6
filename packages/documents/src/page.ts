/**
 * Judges a link with what only its document knows: where it leads, the encoding in which it is
 * sent, and the files that it names.
 */

import { createJudge } from '@percent-u/analysis';
import { createNormalizer } from '@percent-u/core';
import type { DocumentOrigin } from './formats.js';
import { ALL_HOSTS, isAmong } from './hosts.js';
import { addressesOf, foldersOf } from './links/addresses.js';
import { createOldNameCheck } from './links/old-names.js';
import { judgeInPage, type LinkVerdict, sentFormOf } from './links/raw-query.js';
import { targetOf } from './links/target.js';
import type { FoundLink } from './readers/find.js';
import { createScreen, hasRawQuery } from './screen.js';
import { detectsCharset, type SiteSettings } from './settings.js';
import { readPageText } from './text/encoding.js';

const UNKNOWN_ROOT =
  'it is relative, and its repair depends on the overrides that apply; ' +
  "run check on the folder that is the site's root";

export type Page = ReturnType<ReturnType<typeof createPageOpener>>;

export function createPageOpener({ options, hosts = [], pool, pooled = options }: SiteSettings) {
  // The verdicts of a first pass are dropped, so it needs no detection.
  const judge = createJudge(pool && detectsCharset(options) ? {} : pooled);
  const { inspectUrl } = createNormalizer(pooled);
  const screenText = createScreen(options);
  const listings = new Map<string, Set<string>>();
  const hasOneHost = new Set(hosts).size === 1 && !hosts[0]?.includes('*');
  const ownOrigin = hasOneHost ? `http://${hosts[0]}` : '';

  return (bytes: Buffer, origin: DocumentOrigin) => {
    const folders = foldersOf(origin, options);
    const checkOldName = origin.file && createOldNameCheck(origin.file, listings);
    const page = readPageText(bytes, origin.format, (sample) =>
      inspectUrl(`${ownOrigin}${folders[0]}?${sample.toString('hex').replace(/../g, '%$&')}`),
    );
    const screen = (text: string): boolean =>
      screenText(text) || (page.encoding !== undefined && hasRawQuery(text));

    /** `undefined` means that no server would be asked for the link. */
    function judgeLink(found: FoundLink) {
      const target = targetOf(found);
      if (!target) return undefined;
      const { host, span, fragment, usesPageEncoding } = target;
      const isOwn = host === undefined || (host ? isAmong(host, hosts) : hosts.includes(ALL_HOSTS));
      const encoding = usesPageEncoding ? page.encoding : undefined;
      const addresses = addressesOf(target, found.base, folders, ownOrigin);
      if (isOwn) pool?.add(sentFormOf(addresses[0]?.url ?? '', encoding));

      const [likeliest, ...others] = addresses.map(({ url, asWritten }) => {
        const verdict = judgeInPage(url, encoding, judge);
        return verdict?.repaired ? { ...verdict, repaired: asWritten(verdict.repaired) } : verdict;
      });
      const { repaired, reason } = likeliest ?? {};
      const isUnsure = others.some((it) => it?.repaired !== repaired || it?.reason !== reason);
      const loss = isOwn && repaired && checkOldName?.(found.base, span.text, repaired);
      const objection = isUnsure ? UNKNOWN_ROOT : loss;
      const verdict: LinkVerdict | undefined = objection ? { reason: objection } : likeliest;
      return { span, fragment, verdict, otherHost: isOwn ? undefined : host };
    }
    return { ...page, screen, judgeLink };
  };
}
