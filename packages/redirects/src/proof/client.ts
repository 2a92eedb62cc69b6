import { createHash } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import type { Readable } from 'node:stream';
import { causeOf, keep } from '@percent-u/io';
import { Pool } from 'undici';
import { Pace, pauseAskedBy } from './pace.js';
import type { Site } from './site.js';

const MAX_BODY_SIZE = 128 * 1024;
const MAX_TITLE_LENGTH = 1000;
const MAX_HEADER_SIZE = 128 * 1024;
const BUSY_STATUSES = [429, 503];
const GATEWAY_STATUSES = [502, 504];
/** The pause before each further try, where the site names none. */
const PAUSES_MS = [500, 1000, 2000];
const MAX_PAUSE_MS = 120_000;
/** After each run of so many failures, the home page is asked whether the site is up at all. */
const FAILURES_TO_SUSPECT = 5;

/** The site gave no answer that says anything about a link. The message is the cause. */
export class NoAnswer extends Error {}

/** Enough of a body to tell whether two are the same page. */
export interface PageContent {
  readonly title: string | undefined;
  readonly digest: string;
}

export interface Reply {
  readonly status: number;
  readonly location: string | undefined;
  readonly retryAfter: string | undefined;
  readonly content: PageContent;
}

export interface Manners {
  readonly concurrency: number;
  /** In seconds. */
  readonly timeout: number;
}

/**
 * Sends requests to one site, politely. It sends only GET, because many apps answer HEAD with
 * another status than the page has.
 */
export class SiteClient {
  readonly site: Site;
  requests = 0;
  readonly #pool: Pool;
  readonly #timeoutMs: number;
  readonly #pace = new Pace();
  readonly #stopper = new AbortController();
  #failuresInARow = 0;

  constructor(site: Site, { concurrency, timeout }: Manners) {
    this.site = site;
    this.#timeoutMs = Math.round(1000 * timeout);
    this.#pool = new Pool(site.origin, {
      connections: concurrency,
      connectTimeout: this.#timeoutMs,
      headersTimeout: 0,
      bodyTimeout: 0,
      maxHeaderSize: MAX_HEADER_SIZE,
    });
    setMaxListeners(concurrency, this.#stopper.signal);
  }

  /** Why no more requests are sent. */
  get stopCause(): string | undefined {
    return this.#stopper.signal.reason;
  }

  /** Ends the open requests. Only the first cause is kept. */
  stop(cause: string): void {
    this.#stopper.abort(cause);
    void this.#pool.destroy();
  }

  /** @throws {NoAnswer} */
  async get(target: string): Promise<Reply> {
    try {
      const reply = await this.#getPatiently(target);
      this.#failuresInARow = 0;
      return reply;
    } catch (error) {
      if (++this.#failuresInARow % FAILURES_TO_SUSPECT === 0) {
        await this.#getPatiently('/').catch(() => this.stop((error as NoAnswer).message));
      }
      throw error;
    }
  }

  async #getPatiently(target: string): Promise<Reply> {
    for (let tries = 0; ; tries++) {
      let reply: Reply;
      try {
        await this.#pace.turn(this.#stopper.signal);
        reply = await this.#send(target);
      } catch (error) {
        // A server may close an idle connection just as a request is sent on it.
        const { code } = error as NodeJS.ErrnoException;
        if (tries === 0 && (code === 'UND_ERR_SOCKET' || code === 'ECONNRESET')) continue;
        throw new NoAnswer(this.stopCause ?? `the site did not answer (${causeOf(error)})`);
      }
      if (GATEWAY_STATUSES.includes(reply.status)) throw new NoAnswer(answered(reply.status));
      if (!BUSY_STATUSES.includes(reply.status)) {
        this.#pace.speedUp();
        return reply;
      }
      const pause = pauseAskedBy(reply.retryAfter) ?? PAUSES_MS[tries] ?? 0;
      if (pause > MAX_PAUSE_MS) {
        this.stop(`${answered(reply.status)}, and asked to wait ${Math.round(pause / 1000)} s`);
      }
      this.#pace.slowDown(pause);
      if (tries >= PAUSES_MS.length) throw new NoAnswer(answered(reply.status));
    }
  }

  async #send(path: string): Promise<Reply> {
    this.#stopper.signal.throwIfAborted();
    this.requests++;
    const deadline = new AbortController();
    const timer = setTimeout(
      () => deadline.abort(new Error(`no response in ${this.#timeoutMs / 1000} s`)),
      this.#timeoutMs,
    );
    try {
      const { statusCode, headers, body } = await this.#pool.request({
        method: 'GET',
        path,
        headers: this.site.headers,
        signal: deadline.signal,
      });
      return {
        status: statusCode,
        location: [headers.location].flat()[0],
        retryAfter: [headers['retry-after']].flat()[0],
        content: contentOf(await startOf(body)),
      };
    } finally {
      clearTimeout(timer);
    }
  }
}

export function answered(status: number): string {
  return `the site answered ${status}`;
}

/** Large downloads and endless streams are broken off. */
async function startOf(body: Readable): Promise<string> {
  let text = '';
  try {
    for await (const chunk of body) {
      text += (chunk as Buffer).toString('latin1');
      if (text.length >= MAX_BODY_SIZE) break;
    }
  } catch {
    // The status has already said whether there is a page.
  }
  return text.slice(0, MAX_BODY_SIZE);
}

function contentOf(body: string): PageContent {
  const title = /<title[^<>]*>([^<]+)/i.exec(body)?.[1];
  return {
    title: title && keep(title, MAX_TITLE_LENGTH),
    digest: createHash('sha256').update(body, 'latin1').digest('base64'),
  };
}
