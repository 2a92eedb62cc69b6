import { setMaxListeners } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { causeOf } from '@percent-u/io';
import type { SiteAddress } from './address.js';
import { Pace, pauseAskedBy } from './pace.js';

const MAX_BODY_SIZE = 1024 * 1024;
const MAX_HEADER_SIZE = 128 * 1024;
const TEXT_TYPE = /^$|html|xml|json|text\/plain/i;
const BUSY_STATUSES = [429, 503];
/** These say nothing about the URL. */
const FAILURE_STATUSES = [408, 502, 504];
/** The pause before each further try, where the site names none. */
const PAUSES_MS = [500, 1000, 2000];
const MAX_PAUSE_MS = 120_000;
/** After each run of so many failures, the home page is asked whether the site is up at all. */
const FAILURES_TO_SUSPECT = 5;

/** The site gave no answer that says anything about a link. The message is the cause. */
export class NoAnswer extends Error {
  isWorthRetrying: (() => boolean) | undefined;
}

export interface Reply {
  readonly status: number;
  readonly headers: http.IncomingHttpHeaders;
  /** The start of the body, if it is text. */
  readonly body: Buffer;
}

export interface ClientOptions {
  readonly concurrency: number;
  /** In seconds. */
  readonly timeout: number;
}

/**
 * Sends requests to one address, and slows down when it is asked to. It sends only GET, because many
 * apps answer HEAD with another status than the page has.
 */
export class SiteClient {
  readonly address: SiteAddress;
  requests = 0;
  readonly #protocol: typeof http | typeof https;
  readonly #agent: http.Agent;
  readonly #timeout: number;
  readonly #pace = new Pace();
  readonly #stopper = new AbortController();
  #failuresInARow = 0;

  constructor(address: SiteAddress, { concurrency, timeout }: ClientOptions) {
    this.address = address;
    this.#timeout = timeout;
    this.#protocol = address.origin.startsWith('https:') ? https : http;
    this.#agent = new this.#protocol.Agent({ keepAlive: true });
    setMaxListeners(concurrency, this.#stopper.signal);
  }

  /** Why no more requests are sent. */
  get stopCause(): string | undefined {
    return this.#stopper.signal.reason;
  }

  /** Ends the open requests. Only the first cause is kept. */
  stop(cause: string): void {
    this.#stopper.abort(cause);
    this.#agent.destroy();
  }

  /** @throws {NoAnswer} */
  async get(host: string, target: string): Promise<Reply> {
    if (this.stopCause) throw new NoAnswer(`not asked, since the run stopped: ${this.stopCause}`);
    try {
      const reply = await this.#getPatiently(host, target);
      this.#failuresInARow = 0;
      return reply;
    } catch (error) {
      if (++this.#failuresInARow % FAILURES_TO_SUSPECT === 0) {
        await this.#getPatiently(host, '/').catch(() => this.stop((error as NoAnswer).message));
      }
      throw error;
    }
  }

  async #getPatiently(host: string, target: string): Promise<Reply> {
    for (let tries = 0; ; tries++) {
      let reply: Reply;
      try {
        await this.#pace.turn(this.#stopper.signal);
        reply = await this.#send(host, target);
      } catch (error) {
        // A server may close an idle connection just as a request is sent on it.
        const { code } = error as NodeJS.ErrnoException;
        if (tries === 0 && code === 'ECONNRESET') continue;
        throw new NoAnswer(this.stopCause ?? whyNoAnswer(error, host));
      }
      if (FAILURE_STATUSES.includes(reply.status)) throw new NoAnswer(answered(reply.status));
      if (!BUSY_STATUSES.includes(reply.status)) {
        this.#pace.speedUp();
        return reply;
      }
      const pause = pauseAskedBy(reply.headers['retry-after']) ?? PAUSES_MS[tries] ?? 0;
      if (pause > MAX_PAUSE_MS) {
        this.stop(`${answered(reply.status)}, and asked to wait ${Math.round(pause / 1000)} s`);
      }
      this.#pace.slowDown(pause);
      if (tries >= PAUSES_MS.length) throw new NoAnswer(answered(reply.status));
    }
  }

  #send(host: string, path: string): Promise<Reply> {
    this.#stopper.signal.throwIfAborted();
    this.requests++;
    const { origin, headers } = this.address;
    const options = { path, headers: { ...headers, host }, maxHeaderSize: MAX_HEADER_SIZE };
    const request = this.#protocol.get(origin, { ...options, agent: this.#agent });
    let timer: NodeJS.Timeout;
    return new Promise<Reply>((resolve, reject) => {
      timer = setTimeout(() => {
        reject(new Error(`no response in ${this.#timeout} s`));
        request.destroy();
      }, 1000 * this.#timeout);
      request
        .on('error', reject)
        .on('response', (response) => replyOf(response).then(resolve, reject));
    }).finally(() => clearTimeout(timer));
  }
}

export function answered(status: number): string {
  return `the site answered ${status}`;
}

/** Downloads and endless streams are broken off. */
async function replyOf(response: IncomingMessage): Promise<Reply> {
  const { statusCode: status = 0, headers } = response;
  const chunks: Buffer[] = [];
  let size = 0;
  if (!TEXT_TYPE.test(headers['content-type'] ?? '')) response.destroy();
  else {
    for await (const chunk of response as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size >= MAX_BODY_SIZE) break;
    }
  }
  return { status, headers, body: Buffer.concat(chunks, Math.min(size, MAX_BODY_SIZE)) };
}

function whyNoAnswer(error: unknown, host: string): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  if (/CERT|SIGNATURE/.test(code)) {
    return (
      `the site's certificate is not valid for ${host.replace(/:\d+$/, '')} (${message.split(':', 1)[0]}); ` +
      "to expect another name, give --header 'Host: NAME', and to trust a private CA, set NODE_EXTRA_CA_CERTS to its PEM file"
    );
  }
  const mayBeWrongScheme = /^(?:EPROTO|ECONNRESET|ERR_SSL|HPE_)/.test(code);
  const hint = mayBeWrongScheme ? '; check whether --site needs http:// or https://' : '';
  return `the site did not answer (${causeOf(error)})${hint}`;
}
