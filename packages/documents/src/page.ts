/**
 * Adds to the judge what only a document knows of its links: where they lead, the encoding in which
 * they are sent, and the files that they name.
 */

import { createJudge } from '@percent-u/analysis';
import { createNormalizer, type RepairOptions } from '@percent-u/core';
import type { Format, OtherFormat } from './formats.js';
import { ALL_HOSTS, isAmong } from './hosts.js';
import { createResolver, type DocumentLocation, type LinkAddress } from './links/addresses.js';
import { looseLinksIn } from './links/loose.js';
import { OldNames } from './links/old-names.js';
import { judgeInPage, type LinkVerdict, sentFormOf } from './links/raw-query.js';
import { type Target, targetOf } from './links/target.js';
import { type FoundLink, findSpans } from './readers/find.js';
import type { KeptKind } from './readers/reader.js';
import { createScreen, hasRawQuery } from './screen.js';
import { type PageText, readPageText } from './text/encoding.js';
import { createRangeFinder, type Range, type Span } from './text/span.js';

const UNKNOWN_ROOT =
  'it is relative, and its repair depends on the overrides that apply; ' +
  "run check on the folder that is the site's root";

export interface DocumentOrigin extends DocumentLocation {
  readonly format: Format | OtherFormat;
}

/** A link that a server would be asked for. */
export interface PageLink {
  /** The whole link, with the escapes of the format decoded. */
  readonly span: Span;
  readonly target: Target;
  /** Its host, if that is not the site's own, or `null` if there is no telling. */
  readonly otherHost: string | null | undefined;
  /** Its URL as far as that is known, as a browser would send it. */
  sent(): string;
  /** The `repaired` of the verdict stands for the link's path and query. */
  judge(): LinkVerdict | undefined;
}

interface PageVisitor {
  link(link: PageLink): void;
  /** What looks like a link in text that no reader takes apart. It is never repaired. */
  looseLink(link: PageLink): void;
  other?(kind: KeptKind | 'escape-call', range: Range): void;
}

export interface Page extends PageText {
  /** @throws {MalformedDocument} */
  visit(visitor: PageVisitor): void;
}

/** `pooled` stands for `options` once the site's links have been pooled. */
export function createPageOpener(
  options: RepairOptions,
  hosts: readonly string[],
  pooled: RepairOptions,
): (bytes: Buffer, origin: DocumentOrigin) => Page {
  const judge = createJudge(pooled);
  const { inspectUrl } = createNormalizer(pooled);
  const resolverAt = createResolver(options, hosts);
  const screenText = createScreen(options);
  const oldNames = new OldNames();

  return (bytes, origin) => {
    const { format, file } = origin;
    const resolver = resolverAt(origin);
    const page = readPageText(bytes, format, (sample) =>
      inspectUrl(`${resolver.folderUrl}?${sample.toString('hex').replace(/../g, '%$&')}`),
    );
    const screen = (text: string): boolean =>
      screenText(text) || (page.encoding !== undefined && hasRawQuery(text));

    function follow(found: FoundLink): PageLink | undefined {
      const target = targetOf(found);
      if (!target) return undefined;
      const { host } = target;
      const isOwn = host === undefined || (host ? isAmong(host, hosts) : hosts.includes(ALL_HOSTS));
      const encoding = target.usesPageEncoding ? page.encoding : undefined;
      const [address, ...others] = resolver.addressesOf(target, found.base);

      function judgeAt({ url, asWritten }: LinkAddress): LinkVerdict | undefined {
        const verdict = encoding ? judgeInPage(url, encoding, judge) : judge.verdictOn(url);
        if (verdict?.repaired === undefined) return verdict;
        const { repaired, guessed, garbled } = verdict;
        return { repaired: asWritten(repaired), guessed, garbled };
      }

      return {
        span: found.span,
        target,
        otherHost: isOwn ? undefined : host,
        sent: () => (encoding ? sentFormOf(address.url, encoding) : address.url),
        judge() {
          const verdict = judgeAt(address);
          const { repaired, reason } = verdict ?? {};
          const differs = (other?: LinkVerdict): boolean =>
            other?.repaired !== repaired || other?.reason !== reason;
          if (others.map(judgeAt).some(differs)) return { reason: UNKNOWN_ROOT };
          if (!file || !isOwn || repaired === undefined) return verdict;
          const loss = oldNames.reasonToKeep(file, found.base ?? '', target.span.text, repaired);
          return loss ? { reason: loss } : verdict;
        },
      };
    }

    function visit(visitor: PageVisitor): void {
      // What is no loose link: the links that were visited, and names that only look like links.
      const taken: Range[] = [];
      findSpans(page.span, format, {
        screen,
        link(found) {
          const link = follow(found);
          if (!link || link.otherHost === null) return;
          const range = found.span.rangeIn(page.span);
          if (format === 'template') return visitor.other?.('template', range);
          taken.push(range);
          visitor.link(link);
        },
        other(kind, span) {
          const range = span.rangeIn(page.span);
          if (kind === 'identity') taken.push(range);
          visitor.other?.(kind, range);
        },
      });
      const takenAt = createRangeFinder(taken);
      for (const found of looseLinksIn(page.span, (offset) => takenAt(offset) !== undefined)) {
        const link = screen(found.span.text) && follow(found);
        if (link) visitor.looseLink(link);
      }
    }
    return { ...page, visit };
  };
}
