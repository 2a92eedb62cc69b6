import { isProved, type OldLink } from '../links.js';
import type { Lookup, PageSource } from '../proof/lookup.js';
import { asSent, isValidUtf8 } from '../targets.js';
import { hostHeaderFor, type SiteAddress } from './address.js';
import { answered, type ClientOptions, NoAnswer, SiteClient } from './client.js';
import { Controls } from './controls.js';
import { Host, type Section } from './host.js';
import { outcomeOf } from './outcome.js';
import { isSuccess, passesThrough, type Visit } from './visit.js';

export interface SiteOptions extends ClientOptions {
  /** A page that has any of these texts counts as missing. */
  readonly missing?: readonly string[] | undefined;
}

/** Asks the running site whether URLs reach a page. */
export class LiveSite implements PageSource {
  readonly client: SiteClient;
  readonly concurrency: number;
  readonly #missingTexts: readonly string[];
  readonly #hosts = new Map<string, Host>();
  /** For each link, its last visit and the section of its first. */
  readonly #asked = new WeakMap<OldLink, { section: Section; last: Visit }>();

  constructor(address: SiteAddress, options: SiteOptions) {
    this.client = new SiteClient(address, options);
    this.concurrency = options.concurrency;
    this.#missingTexts = options.missing ?? [];
  }

  async lookUp(link: OldLink, url: string, other: string): Promise<Lookup> {
    const host = this.#hostOf(link);
    await host.open();
    const controls = new Controls(url, other);
    const section = host.section(controls);
    const visit = await host.visit(url);
    this.#asked.set(link, { section: this.#asked.get(link)?.section ?? section, last: visit });

    const { status } = visit;
    // Many apps answer 500 to a link that they cannot decode.
    if (status === 500 && !isValidUtf8(url)) return { url, visit, outcome: 'missing' };
    if (status === 401) throw new NoAnswer(`${answered(status)}; give its password with --header`);
    if (status >= 500) throw new NoAnswer(answered(status));
    if (!isSuccess(visit) && visit.cutShort !== 'off-site') {
      await host.noteMissing(section, visit);
      return { url, visit, outcome: 'missing' };
    }

    const isOldLink = url === asSent(link.target);
    const outcome = await outcomeOf(visit, controls, host, isOldLink || !controls.hasLetters);
    if (outcome.outcome === 'page' && !isOldLink) section.page = host.page = visit;
    return { url, visit, ...outcome };
  }

  async isSamePage(link: OldLink, { visit: a }: Lookup, { visit: b }: Lookup): Promise<boolean> {
    if (!a || !b || !isSuccess(a)) return false;
    if (a.landing === b.landing || a.content.digest === b.content.digest) return true;
    // They differ only in numbers, which means nothing on a page that changes with each request.
    if (a.content.text !== b.content.text) return false;
    return (await this.#hostOf(link).visit(b.landing)).content.digest !== b.content.digest;
  }

  async confirm(link: OldLink): Promise<void> {
    const asked = this.#asked.get(link);
    if (!asked) return;
    this.#asked.delete(link);
    this.#hostOf(link).checkHasPages(asked.last);
    await this.#hostOf(link).checkUnchanged(asked.section);
  }

  /** Sends a link that a map would hold as a visitor would. Resolves with the visit if that fails. */
  async failureOf(link: OldLink): Promise<Visit | undefined> {
    const [from, to] = [asSent(link.target), link.to as string];
    const old = await this.lookUp(link, from, to);
    const visit = old.visit as Visit;
    if (visit.cutShort === 'off-site') return undefined;
    if (!isSuccess(visit)) return visit;
    if (old.outcome === 'page' || passesThrough(visit, to)) return undefined;
    const wanted = await this.lookUp(link, to, from);
    const arrives = await this.isSamePage(link, old, wanted);
    return arrives || !(isProved(link) || old.outcome === 'missing') ? undefined : visit;
  }

  #hostOf(link: OldLink): Host {
    const name = hostHeaderFor(link.host, this.client.address);
    const host = this.#hosts.get(name) ?? new Host(this.client, name, this.#missingTexts);
    this.#hosts.set(name, host);
    return host;
  }
}
