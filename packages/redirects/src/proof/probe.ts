import { answered, NoAnswer, type SiteClient } from './client.js';
import { type Reach, reachOf } from './control.js';
import { isSuccess, type SiteVisit, visit } from './visit.js';

const MAX_REMEMBERED = 1000;

export interface ProbeResult {
  readonly target: string;
  readonly reach: Reach;
  readonly visit: SiteVisit;
  /** Asked only where the visit may have reached a page. */
  readonly control?: SiteVisit;
}

/** Finds out whether one URL reaches a page. */
export class Prober {
  readonly #client: SiteClient;
  readonly #controls = new Map<string, Promise<SiteVisit>>();

  constructor(client: SiteClient) {
    this.#client = client;
  }

  /**
   * With `isUndecodable`, a 500 is an answer: it is what many apps say to such a link.
   *
   * @throws {NoAnswer} If the site does not let us see.
   */
  async probe(target: string, controlTarget: string, isUndecodable = false): Promise<ProbeResult> {
    const own = await visit(this.#client, target);
    const { end } = own;
    if (end === 401) throw new NoAnswer(`${answered(end)}; give its password with --header`);
    if (typeof end === 'number' && end >= 500 && !(isUndecodable && end === 500)) {
      throw new NoAnswer(answered(end));
    }
    if (isTurnedAway(own)) await this.#checkIsOpen(own);
    if (!isSuccess(own) && end !== 'off-site') return { target, reach: 'nothing', visit: own };
    const control = await this.#visitOnce(controlTarget);
    return { target, reach: reachOf(own, control), visit: own, control };
  }

  /** Whether two visits are known to have ended on different pages. */
  async showsOtherPage(one: SiteVisit, other: SiteVisit): Promise<boolean> {
    const { title, digest } = other.content;
    if (one.landing === other.landing || one.content.digest === digest) return false;
    if (one.content.title !== title) return true;
    // Many pages change with each request.
    return (await visit(this.#client, other.landing)).content.digest === digest;
  }

  /** A 403 is how S3 and firewalls say that there is no page, unless the home page gets it too. */
  async #checkIsOpen({ end, origin }: SiteVisit): Promise<void> {
    const home = await this.#visitOnce('/');
    if (home.end !== end || !isTurnedAway(home)) return;
    if (end === 403) throw new NoAnswer(`${answered(403)}, as it does for its home page`);
    throw new NoAnswer(
      origin === this.#client.site.origin
        ? 'the site redirects in a loop, as it does from its home page'
        : `the site redirects everything to ${origin}; name that with --site, or send the headers that it expects`,
    );
  }

  #visitOnce(target: string): Promise<SiteVisit> {
    const known = this.#controls.get(target);
    if (known) return known;
    if (this.#controls.size === MAX_REMEMBERED) this.#controls.clear();
    // Many results rest on this answer, so a passing fault must not stand for it.
    const visiting = visit(this.#client, target).then((first) =>
      first.end === 500 ? visit(this.#client, target) : first,
    );
    this.#controls.set(target, visiting);
    visiting.catch(() => this.#controls.delete(target));
    return visiting;
  }
}

function isTurnedAway({ end, trail, landing, origin }: SiteVisit): boolean {
  return end === 403 || end === 'loop' || landing === origin + trail.at(-1);
}
