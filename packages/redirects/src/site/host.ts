/** One host of the site, and whether its answers can be trusted. */

import { answered, NoAnswer, type SiteClient } from './client.js';
import { isRetitled, resembles } from './content.js';
import { Controls } from './controls.js';
import { Section } from './section.js';
import { isSuccess, kindOf, type Visit, visit } from './visit.js';

const MAX_SECTIONS = 1000;
/** A site need not have a home page. It is given up once so many links have reached nothing either. */
const MAX_LINKS_WITHOUT_PAGE = 50;

export class Host {
  /** Set by `open()`. */
  home!: Visit;
  /** The last page that was proved anywhere on the host. */
  page: Visit | undefined;
  hasSucceeded = false;
  /** @throws {NoAnswer} */
  readonly visit: (target: string) => Promise<Visit>;
  readonly #client: SiteClient;
  readonly #name: string;
  readonly #sections = new Map<string, Section>();
  #homeVisit: Promise<Visit> | undefined;
  #missingStatus: number | undefined;
  #linksWithoutPage = 0;

  constructor(client: SiteClient, name: string, missingTexts: readonly string[]) {
    this.#client = client;
    this.#name = name;
    this.visit = async (target) => {
      const result = await visit(client, name, target, missingTexts);
      this.hasSucceeded ||= isSuccess(result);
      return result;
    };
  }

  /** @throws {NoAnswer} If the host does not answer, or has been given up. */
  async open(): Promise<void> {
    this.#homeVisit ??= this.visit('/').catch((error: unknown) => {
      this.#homeVisit = undefined;
      throw error;
    });
    this.home = await this.#homeVisit;
    if (this.#linksWithoutPage >= MAX_LINKS_WITHOUT_PAGE) this.checkHasPages(this.home.status);
  }

  section(key: string): Section {
    if (this.#sections.size > MAX_SECTIONS) this.#sections.clear();
    if (!this.#sections.has(key)) this.#sections.set(key, new Section());
    return this.#sections.get(key) as Section;
  }

  /** A private bucket answers 403 where others answer 404. Elsewhere, it may guard a page. */
  async forbidsMissingPages(): Promise<boolean> {
    this.#missingStatus ??= (await new Controls('/x', '/', this.visit).random()).status;
    return this.#missingStatus === 403;
  }

  /** Records a URL that has no page. A new kind of answer may be the start of a block. */
  async recordMissing(section: Section, missing: Visit): Promise<void> {
    if (section.missing.has(kindOf(missing))) return;
    section.missing.set(kindOf(missing), missing);
    await this.checkUnchanged(section);
  }

  /** @throws {NoAnswer} If the host has answered nothing with a page, not even its home page. */
  checkHasPages(lastStatus: number): void {
    if (this.hasSucceeded) return;
    // Only these two statuses can be about the URL.
    const isRefusal = lastStatus === this.home.status && ![403, 404].includes(lastStatus);
    this.#linksWithoutPage += isRefusal ? MAX_LINKS_WITHOUT_PAGE : 1;
    throw new NoAnswer(whyRefused(this.home, this.#name));
  }

  /** Asks again for a page and for missing pages, and stops the run unless they answer as before. */
  async checkUnchanged(section: Section): Promise<void> {
    const page = section.page ?? this.page ?? this.home;
    const pageNow = await this.#revisit(page);
    for (const missing of section.missing.values()) {
      const now = await this.#revisit(missing);
      if (!isSuccess(missing)) continue;
      // Where everything gets 200, only the text can show a challenge such as "Are you human?".
      const hasLostMessage = section.mayBeMissing(missing) && !section.mayBeMissing(now);
      const isPageSame = resembles(page, pageNow) && resembles(pageNow, page);
      const isPageChanged = !isPageSame || isRetitled(page, pageNow);
      const areNowAlike = isPageChanged && resembles(now, pageNow);
      if (hasLostMessage || isRetitled(missing, now) || areNowAlike) {
        this.#stop(`it now shows another page${now.title && `, "${now.title}"`}`);
      }
    }
  }

  async #revisit(before: Visit): Promise<Visit> {
    const [target = ''] = before.targets;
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
}

function whyRefused(
  { status, notFollowed, landing, isMarkedMissing }: Visit,
  host: string,
): string {
  if (isMarkedMissing) return 'every page has the text of --missing, even the home page';
  if (status === 401) return answered(status);
  if (notFollowed === 'loop' && new URL(landing).host === host) {
    return 'the site redirects in a loop; check whether --site needs https://';
  }
  return notFollowed
    ? `the site redirects everything to ${landing}; name that with --site, or send the headers that it expects`
    : `${answered(status)} for the home page of ${host}, and no link reached a page; check --site, its http:// or https://, and --header 'Host: NAME'`;
}
