import { decodeUtf8 } from '@percent-u/core/for-tools';
import { isProved, type OldLink } from '../links.js';
import type { Lookup, Outcome, PageSource } from '../proof/prove-link.js';
import { asSent, isValidUtf8 } from '../targets.js';
import { hostHeaderFor, type SiteAddress } from './address.js';
import { answered, NoAnswer, SiteClient } from './client.js';
import { Controls } from './controls.js';
import { outcomeOfRedirect, showsOtherPage } from './guesses.js';
import { Host } from './host.js';
import { notFoundHeading, type Section } from './section.js';
import { isRedirected, isSuccess, kindOf, passesThrough, type Visit } from './visit.js';

export interface SiteOptions {
  readonly concurrency: number;
  /** In seconds. */
  readonly timeout: number;
  /** A page that has any of these texts counts as missing. */
  readonly missing?: readonly string[] | undefined;
}

/** Asks the running site whether URLs reach a page. */
export class LiveSite implements PageSource {
  readonly client: SiteClient;
  readonly concurrency: number;
  readonly #missingTexts: readonly string[];
  readonly #hosts = new Map<string, Host>();
  /** For each link, the section and status of its first visit, and what was known before it. */
  readonly #asked = new Map<OldLink, { section: Section; status: number; known: number }>();

  constructor(address: SiteAddress, options: SiteOptions) {
    this.client = new SiteClient(address, options.timeout);
    this.concurrency = options.concurrency;
    this.#missingTexts = options.missing ?? [];
  }

  async lookUp(link: OldLink, url: string, other: string): Promise<Lookup> {
    const host = this.#hostOf(link);
    await host.open();
    const controls = new Controls(url, other, host.visit);
    const section = host.section(controls.sectionKey);
    const known = knowledgeOf(host, section);
    const visit = await host.visit(url);
    if (!this.#asked.has(link)) this.#asked.set(link, { section, status: visit.status, known });

    const isOldLink = url === asSent(link.target);
    // Many apps answer 500 to a link that they cannot decode.
    const isKnownBad = !isValidUtf8(url) || (isOldLink && link.hasAlwaysFailed);
    if (visit.status === 500 && isKnownBad) return { url, visit, outcome: 'missing' };
    const outcome = await outcomeOf(visit, controls, host, isOldLink);
    if (outcome === 'page' && !isOldLink) section.page = host.page = visit;
    return { url, visit, outcome };
  }

  async isSamePage({ visit: a }: Lookup, { visit: b }: Lookup, link: OldLink): Promise<boolean> {
    if (!a || !b || !isSuccess(a)) return false;
    if (a.landing === b.landing || a.digest === b.digest) return true;
    // Pages that differ only in numbers are the same if the numbers change with each request.
    return a.text === b.text && (await this.#hostOf(link).visit(b.landing)).digest !== b.digest;
  }

  async confirm(link: OldLink): Promise<void> {
    const asked = this.#asked.get(link);
    if (!asked) return;
    this.#hostOf(link).checkHasPages(asked.status);
    await this.#hostOf(link).checkUnchanged(asked.section);
  }

  /** Whether later links have shown pages of the site that could decide this one. */
  isWorthRetrying(link: OldLink): boolean {
    const asked = this.#asked.get(link);
    return asked !== undefined && knowledgeOf(this.#hostOf(link), asked.section) > asked.known;
  }

  /** Sends a link as a visitor would. Resolves with the visit if that does not reach its page. */
  async failureOf(link: OldLink): Promise<Visit | undefined> {
    const from = asSent(link.target);
    const { to = from } = link;
    const old = await this.lookUp(link, from, to);
    const visit = old.visit as Visit;
    if (visit.notFollowed === 'off-site' || old.outcome === 'page') return undefined;
    if (to === from) return visit;
    if (passesThrough(visit, to)) return isSuccess(visit) || !isProved(link) ? undefined : visit;
    if (!isSuccess(visit)) return visit;
    const arrives = await this.isSamePage(old, await this.lookUp(link, to, from), link);
    return arrives || !(isProved(link) || old.outcome === 'missing') ? undefined : visit;
  }

  #hostOf(link: OldLink): Host {
    const name = hostHeaderFor(link.host, this.client.address);
    const host = this.#hosts.get(name) ?? new Host(this.client, name, this.#missingTexts);
    this.#hosts.set(name, host);
    return host;
  }
}

/** It grows with the first success on the host, and with the first page of the section. */
function knowledgeOf(host: Host, section: Section): number {
  return Number(host.hasSucceeded) + Number(section.page !== undefined);
}

async function outcomeOf(
  visit: Visit,
  controls: Controls,
  host: Host,
  isOldLink: boolean,
): Promise<Outcome> {
  const { status, notFollowed } = visit;
  const section = host.section(controls.sectionKey);
  if (status === 401 || status >= 500) throw new NoAnswer(answered(status));
  if (!isSuccess(visit) && notFollowed !== 'off-site') {
    await host.recordMissing(section, visit);
    // A page may be for members only, or redirect until it gets a cookie back.
    const isGuarded = notFollowed || (status === 403 && !(await host.forbidsMissingPages()));
    return isGuarded && isValidUtf8(controls.url) ? 'unknown' : 'missing';
  }

  // It is asked after the URL, so that a site that has begun to answer 200 to everything shows.
  const control = await controls.random();
  if (control.status >= 500) throw new NoAnswer(answered(control.status));
  await host.recordMissing(section, control);
  const byRedirect = isRedirected(visit) && (await outcomeOfRedirect(visit, control, controls));
  if (byRedirect) return byRedirect;

  // A site may drop bad bytes and symbols. It is then left with no name, and shows its home page.
  const hasLetters = controls.parts.some(({ text }) =>
    /(?!\p{ASCII})\p{L}/u.test(decodeUtf8(text)),
  );
  const mayBeDropped = isOldLink || !hasLetters;
  const isHome = ({ text }: Visit): boolean => host.home.title !== '' && text === host.home.text;
  if (mayBeDropped && isHome(visit) && !isHome(control)) return 'missing';

  let outcome: Outcome = notFoundHeading(visit) ? 'unknown' : 'page';
  const takesSameRoute = !isRedirected(control) || (control.isEchoedInUrl && isRedirected(visit));
  if (isSuccess(control) && takesSameRoute) {
    if (!section.mayBeMissing(control)) {
      await host.checkUnchanged(section);
      return 'unknown';
    }
    outcome = await section.outcomeOf(visit, control, controls, host.home);
  } else if (mayBeDropped || control.status === 403) {
    // A firewall's 403 may be for the one control.
    if (kindOf(await controls.lookalike()) === kindOf(visit)) return 'unknown';
  }
  const mayBeGuess = outcome === 'page' && !isRedirected(visit);
  return mayBeGuess && (await showsOtherPage(visit, controls)) ? 'unknown' : outcome;
}
