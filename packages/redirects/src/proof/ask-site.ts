import { counted, grouped, withProgress } from '@percent-u/io';
import type { LoggedLink } from '../links.js';
import type { Repairs } from '../repairs.js';
import { type Manners, NoAnswer, SiteClient } from './client.js';
import { Prober } from './probe.js';
import { LinkProof, type Proof } from './prove.js';
import type { Site } from './site.js';

const INTERRUPTED = 'interrupted';
const MAX_SITE_CHARSETS = 4;

type Question = (proof: LinkProof) => Promise<Proof>;

export interface Inquiry {
  readonly origin: string;
  readonly requests: number;
  /** How many links have the result `error` for each cause. */
  readonly errors: ReadonlyMap<string, number>;
  readonly wasInterrupted: boolean;
}

/**
 * Gives each link a result, and asks only about those that were requested with GET or HEAD. After
 * Ctrl-C, or once the site is down, the remaining links get `error`, so that no proof is lost.
 */
export async function askSite(
  links: readonly LoggedLink[],
  repairs: Repairs,
  site: Site,
  manners: Manners,
): Promise<Inquiry> {
  const client = new SiteClient(site, manners);
  const prober = new Prober(client);
  const errors = new Map<string, number>();
  const charsets = new Map<string, number>();
  let progress = '';

  async function settle(link: LoggedLink, ask: Question): Promise<void> {
    try {
      if (client.stopCause)
        throw new NoAnswer(`not asked, since the run stopped: ${client.stopCause}`);
      const { result, reading, charset } = await ask(new LinkProof(link, repairs, prober));
      link.result = result;
      link.reading = reading;
      if (charset) charsets.set(charset, (charsets.get(charset) ?? 0) + 1);
    } catch (error) {
      if (!(error instanceof NoAnswer)) throw error;
      link.result = 'error';
      errors.set(error.message, (errors.get(error.message) ?? 0) + 1);
    }
  }

  async function askAbout(
    some: readonly LoggedLink[],
    doing: string,
    ask: Question,
  ): Promise<void> {
    const queue = some.entries();
    const work = async (): Promise<void> => {
      for (const [index, link] of queue) {
        progress = `${doing} link ${grouped(index + 1)} of ${grouped(some.length)}`;
        await settle(link, ask);
      }
    };
    await Promise.all(Array.from({ length: manners.concurrency }, work));
  }

  async function askAboutAll(): Promise<void> {
    for (const link of links) if (!link.isFetched) link.result ??= 'unproved';
    await askAbout(
      links.filter(({ result }) => !result),
      'Asking about',
      (proof) => proof.run(),
    );
    if (client.stopCause || charsets.size === 0) return;

    // A rare word can look like nonsense in the very charset that the site has just confirmed.
    const confirmed = [...charsets].sort(([, a], [, b]) => b - a).map(([charset]) => charset);
    const gone = links.filter(({ result }) => result === 'gone');
    await askAbout(gone, 'Retrying', (proof) =>
      proof.retryIn(confirmed.slice(0, MAX_SITE_CHARSETS)),
    );
  }

  const interrupt = (): void => client.stop(INTERRUPTED);
  process.once('SIGINT', interrupt);
  try {
    await withProgress(() => `${progress} (${counted(client.requests, 'request')})`, askAboutAll);
    const wasInterrupted = client.stopCause === INTERRUPTED;
    return { origin: site.origin, requests: client.requests, errors, wasInterrupted };
  } finally {
    process.off('SIGINT', interrupt);
    client.stop('finished');
  }
}
