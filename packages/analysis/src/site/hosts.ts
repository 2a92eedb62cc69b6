/** One log can hold several sites. Most often, though, its hosts are names for the same one. */

import { consensusOf, readsApart } from './consensus.js';
import { type Diagnosis, diagnose, scorePlaces, textPoolOf } from './diagnosis.js';
import { groupBy, sumOf } from './lists.js';
import type { SitePlace } from './places.js';
import { bestOf, FEW_VALUES, isMinority } from './pool.js';

/**
 * Diagnoses a host on its own, and with its `host` set, only if its charsets differ from those of
 * the main host. All the others are one site. The busiest place comes first.
 */
export function diagnoseHosts(places: readonly SitePlace[]): Diagnosis[] {
  const scored = scorePlaces(places);
  const hosts = Array.from(
    groupBy(scored, ({ host }) => host),
    ([name, own]): Host => {
      const diagnoses = diagnose(own);
      const texts = diagnoses.filter((diagnosis) => textPoolOf(diagnosis).charsets.length > 0);
      return { name, diagnoses, texts, size: sumOf(texts, ({ values }) => values.length) };
    },
  ).sort((a, b) => b.size - a.size);

  // No entry can select the links that have no host, so the top-level settings have to suit them.
  const main = hosts.find(({ name, size }) => name === undefined && size > FEW_VALUES) ?? hosts[0];
  if (!main || hosts.length === 1) return main?.diagnoses ?? [];
  const usual = [...consensusOf(main.texts.map(textPoolOf)).shares.keys()];
  const apart = hosts.filter(
    (host) => host !== main && host.name !== undefined && differs(host, main, usual),
  );
  const names = new Set(apart.map(({ name }) => name));
  return [
    ...diagnose(scored.filter(({ host }) => !names.has(host))),
    ...apart.flatMap(({ name, diagnoses }) => diagnoses.map((it) => ({ ...it, host: name }))),
  ].sort((a, b) => b.requests - a.requests);
}

interface Host {
  readonly name: string | undefined;
  readonly diagnoses: Diagnosis[];
  /** Those that found a charset, and how many values they have. */
  readonly texts: readonly Diagnosis[];
  readonly size: number;
}

function differs(host: Host, main: Host, usual: readonly string[]): boolean {
  const pairs = host.texts.map((own) => ({
    own,
    twin: main.texts.find(({ path, param }) => path === own.path && param === own.param),
  }));
  // Two names of a site need not have had visits to the same sections.
  const shared = pairs.filter(({ twin }) => twin);
  const isAlias = host.name?.replace(/^www\./, '') === main.name?.replace(/^www\./, '');
  const claims = (shared.length > 0 || isAlias ? shared : pairs).flatMap(({ own, twin }) =>
    own.values.map((value) => ({
      value,
      charset: bestOf(own.verdict.charsets, value),
      rivals: twin?.verdict.charsets ?? usual,
    })),
  );
  const misread = claims.filter(({ charset, rivals, value }) => readsApart(charset, rivals, value));
  return [...groupBy(misread, ({ charset }) => charset)].some(([charset, members]) =>
    isMinority(charset, members, claims.length),
  );
}
