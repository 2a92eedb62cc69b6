/** One host of the site, and whether its answers can be trusted. */

import { answered, NoAnswer, type SiteClient } from './client.js';
import { isRetitled, resembles } from './content.js';
import type { Controls } from './controls.js';
import { MissingPages } from './soft-404.js';
import { isSuccess, kindOf, type Visit, visit } from './visit.js';

const MAX_SECTIONS = 1000;
/** A site need not have a home page. It is given up once so many links have reached nothing either. */
const MAX_LINKS_WITHOUT_PAGE = 50;

/** The URLs that differ only in their text. */
export interface Section {
  readonly missingPages: MissingPages;
  /** The kinds of answer that a missing page has had while the site was known to be unchanged. */
  readonly kinds: Set<string>;
  /** The last page that was proved here, and the first URL that had none. */
  page?: Visit;
  missing?: Visit;
}

export class Host {
  readonly #client: SiteClient;
  readonly #name: string;
  readonly #missingTexts: readonly string[];
  readonly #sections = new Map<string, Section>();
  #homeVisit: Promise<Visit> | undefined;
  /** Set before any link of the host is asked about. */
  home!: Visit;
  /** The last page that was proved anywhere on the host. */
  page: Visit | undefined;
  #hasSucceeded = false;
  #linksWithoutPage = 0;

  constructor(client: SiteClient, name: string, missingTexts: readonly string[]) {
    this.#client = client;
    this.#name = name;
    this.#missingTexts = missingTexts;
  }

  /** @throws {NoAnswer} If the host does not answer, or has been given up. */
  async open(): Promise<void> {
    this.#homeVisit ??= this.visit('/').catch((error: unknown) => {
      this.#homeVisit = undefined;
      throw error;
    });
    this.home = await this.#homeVisit;
    if (!this.#hasSucceeded && this.#linksWithoutPage >= MAX_LINKS_WITHOUT_PAGE)
      throw this.#refusal();
  }

  /** @throws {NoAnswer} */
  async visit(target: string): Promise<Visit> {
    const result = await visit(this.#client, this.#name, target, this.#missingTexts);
    this.#hasSucceeded ||= isSuccess(result);
    return result;
  }

  section({ sectionKey: key }: Controls): Section {
    if (this.#sections.size > MAX_SECTIONS) this.#sections.clear();
    const section = this.#sections.get(key) ?? {
      missingPages: new MissingPages(),
      kinds: new Set(),
    };
    this.#sections.set(key, section);
    return section;
  }

  /** Takes note of a URL that has no page. A new kind of answer may be the start of a block. */
  async noteMissing(section: Section, missing: Visit): Promise<void> {
    if (section.kinds.has(kindOf(missing))) return;
    await this.checkUnchanged(section);
    section.kinds.add(kindOf(missing));
    section.missing ??= missing;
  }

  /** @throws {NoAnswer} If the host has answered nothing with a page, not even its home page. */
  checkHasPages(last: Visit): void {
    if (this.#hasSucceeded) return;
    // A private bucket answers 403 where others answer 404. Any other status is not about the URL.
    const isRefusal = last.status === this.home.status && ![403, 404].includes(last.status);
    this.#linksWithoutPage += isRefusal ? MAX_LINKS_WITHOUT_PAGE : 1;
    throw this.#refusal();
  }

  /**
   * Asks again for a page and for a missing page, and stops the run unless they answer as before.
   *
   * @throws {NoAnswer}
   */
  async checkUnchanged(section: Section): Promise<void> {
    const { page = this.page ?? this.home, missing, missingPages } = section;
    const pageNow = await this.#revisit(page);
    const missingNow = missing && (await this.#revisit(missing));
    if (!missing || !missingNow || !isSuccess(missing)) return;

    // Where everything gets 200, only the text can show a challenge such as "Are you human?".
    const [before, now] = [missing.content, missingNow.content];
    const hasLostMessage = missingPages.recognizes(before) && !missingPages.recognizes(now);
    const isPageChanged =
      isRetitled(page.content, pageNow.content) || !resembles(page.content, pageNow.content);
    if (
      hasLostMessage ||
      isRetitled(before, now) ||
      (isPageChanged && resembles(now, pageNow.content))
    ) {
      this.#stop(`it now shows another page${now.title && `, "${now.title}"`}`);
    }
  }

  async #revisit(before: Visit): Promise<Visit> {
    const [target = ''] = before.trail;
    const now = await this.visit(target);
    if (kindOf(now) === kindOf(before)) return now;
    if (now.status >= 500) throw new NoAnswer(answered(now.status));
    return this.#stop(`${target} got ${kindOf(before)}, and now gets ${kindOf(now)}`);
  }

  #stop(change: string): never {
    const cause = `the site changed during the run, and may be blocking us: ${change}`;
    this.#client.stop(cause);
    throw new NoAnswer(cause);
  }

  #refusal(): NoAnswer {
    const refusal = new NoAnswer(whyRefused(this.home, this.#name));
    refusal.isWorthRetrying = () => this.#hasSucceeded;
    return refusal;
  }
}

function whyRefused({ status, cutShort, landing, content }: Visit, host: string): string {
  if (content.isMarkedMissing) return 'every page has the text of --missing, even the home page';
  if (status === 401) return `${answered(status)}; give its password with --header`;
  if (cutShort === 'loop' && new URL(landing).host === host) {
    return 'the site redirects in a loop; check whether --site needs https://';
  }
  if (cutShort) {
    return `the site redirects everything to ${landing}; name that with --site, or send the headers that it expects`;
  }
  return `${answered(status)} for the home page of ${host}, and no link reached a page; check --site, its http:// or https://, and --header 'Host: NAME'`;
}
