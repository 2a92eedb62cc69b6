import { createJudge } from '@percent-u/analysis';
import { createNormalizer, type RepairOptions } from '@percent-u/core';
import { createResolver, type LinkAddress, type SitePosition } from './addresses.js';
import type { FoundLink } from './find.js';
import type { Format, OtherFormat } from './formats.js';
import { ALL_HOSTS, isAmong } from './hosts.js';
import { OldNames } from './old-names.js';
import { type PageEncoding, type PageText, readPageText } from './page-text.js';
import { createPrecheck, hasRawQuery } from './precheck.js';
import { judgeInPage, type PageLinkResult, sentFormOf } from './raw-text.js';
import { type Target, targetOf } from './target.js';

const UNKNOWN_PLACE =
  'it is relative, and its repair depends on the overrides that apply; ' +
  "run check on the folder that is the site's root";

export interface DocumentOrigin {
  readonly format: Format | OtherFormat;
  readonly place?: SitePosition | undefined;
  /** Its real path, around which the files that it links to are looked for. */
  readonly file?: Buffer | undefined;
}

/** A link that a server would be asked for. */
interface PageLink extends Target {
  /** Its host, if that is not the site's own, or `null` if there is no telling. */
  readonly otherHost: string | null | undefined;
  /** Its URL as far as that is known, as a browser would send it. */
  sent(): string;
  /** The `repaired` of the result stands for the link's path and query. */
  judge(): PageLinkResult | undefined;
}

/** Hears of each of the site's own links that may be old, as it would be sent. */
export type LinkListener = (url: string) => void;

export interface Page extends PageText {
  /** Whether a piece of the page is worth reading. */
  mayHoldFinding(text: string): boolean;
  follow(link: FoundLink): PageLink | undefined;
}

/**
 * Adds to the judge what only a document knows of its links: where they lead, the encoding in which
 * they are sent, and the files that they name. `settled` stands for `options` once a site's charsets
 * are known.
 */
export function createPageOpener(
  options: RepairOptions,
  hosts: readonly string[],
  settled: RepairOptions,
): (bytes: Buffer, origin: DocumentOrigin) => Page {
  const judge = createJudge(settled);
  const { inspectUrl } = createNormalizer(settled);
  const resolverAt = createResolver(options, hosts);
  const precheck = createPrecheck(options);
  const oldNames = new OldNames();

  function judgeAt(
    address: LinkAddress,
    encoding: PageEncoding | undefined,
  ): PageLinkResult | undefined {
    const { url, asWritten } = address;
    const result = encoding ? judgeInPage(url, encoding, judge) : judge.verdictOn(url);
    if (result?.repaired === undefined) return result;
    return {
      repaired: asWritten(result.repaired),
      guessed: result.guessed,
      garbled: result.garbled,
    };
  }

  return (bytes, { format, place, file }) => {
    const resolve = resolverAt(place);
    const page = readPageText(bytes, format, (sample) => {
      const value = sample.toString('hex').replace(/../g, '%$&');
      return inspectUrl(`${resolve.folderUrl}?${value}`);
    });

    function follow(link: FoundLink): PageLink | undefined {
      const target = targetOf(link);
      if (!target) return undefined;
      const { span, fragment, host, isRelative, usesPageEncoding } = target;
      const encoding = usesPageEncoding ? page.encoding : undefined;
      const [address, ...others] = resolve.addressesOf(target, link.base);
      const isOwn =
        host === undefined || hosts.includes(ALL_HOSTS) || (host && isAmong(host, hosts));
      const otherHost = isOwn ? undefined : host;

      const sent = (): string => (encoding ? sentFormOf(address.url, encoding) : address.url);
      const judge = (): PageLinkResult | undefined => {
        const result = judgeAt(address, encoding);
        const isSure = others.every((other) => {
          const { repaired, reason } = judgeAt(other, encoding) ?? {};
          return repaired === result?.repaired && reason === result?.reason;
        });
        if (!isSure) return { reason: UNKNOWN_PLACE };
        if (!file || !isOwn || result?.repaired === undefined) return result;
        const reason = oldNames.reasonToKeep(file, link.base ?? '', span.text, result.repaired);
        return reason ? { reason } : result;
      };
      return { span, fragment, host, isRelative, usesPageEncoding, otherHost, sent, judge };
    }
    const mayHoldFinding = page.encoding
      ? (text: string) => precheck(text) || hasRawQuery(text)
      : precheck;
    return { ...page, mayHoldFinding, follow };
  };
}
