import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { setTimeout as sleep } from 'node:timers/promises';
import { causeOf } from '@percent-u/io';
import type { SiteAddress } from './address.js';

const MAX_BODY_SIZE = 1024 * 1024;
const MAX_HEADER_SIZE = 128 * 1024;
const TEXT_TYPE = /^$|html|xml|json|text\/plain/i;
const BUSY_STATUSES = [429, 503];
/** These say nothing about the URL. */
const FAILURE_STATUSES = [408, 502, 504];
/** The pause before each retry, where the site names none. */
const PAUSES_MS = [500, 1000, 2000];
const MAX_PAUSE_MS = 120_000;
/** After each run of so many failures, the home page is asked whether the site is up at all. */
const FAILURES_BEFORE_CHECK = 5;

/** The site gave no answer that says anything about a link. The message is the cause. */
export class NoAnswer extends Error {}

export type Reply = Awaited<ReturnType<typeof replyOf>>;

/** Sends only GET, because many apps answer HEAD with another status than the page has. */
export class SiteClient {
  readonly address: SiteAddress;
  requests = 0;
  /** Why no more requests are sent. */
  stopCause: string | undefined;
  readonly #protocol: typeof http | typeof https;
  readonly #agent: http.Agent;
  readonly #timeoutSeconds: number;
  #failuresInARow = 0;
  /** Once the site has said that it is busy, all workers' requests start this far apart. */
  #gapMs = 0;
  #nextStart = 0;

  constructor(address: SiteAddress, timeoutSeconds: number) {
    this.address = address;
    this.#timeoutSeconds = timeoutSeconds;
    this.#protocol = address.origin.startsWith('https:') ? https : http;
    this.#agent = new this.#protocol.Agent({ keepAlive: true });
  }

  /** Ends the open requests. Only the first cause is kept. */
  stop(cause: string): void {
    this.stopCause ??= cause;
    this.#agent.destroy();
  }

  /** @throws {NoAnswer} */
  async get(host: string, target: string): Promise<Reply> {
    if (this.stopCause) throw new NoAnswer(`not asked, since the run stopped: ${this.stopCause}`);
    try {
      const reply = await this.#getWithRetries(host, target);
      this.#failuresInARow = 0;
      return reply;
    } catch (error) {
      if (++this.#failuresInARow % FAILURES_BEFORE_CHECK === 0) {
        await this.#getWithRetries(host, '/').catch(() => this.stop((error as NoAnswer).message));
      }
      throw error;
    }
  }

  async #getWithRetries(host: string, target: string, tries = 0): Promise<Reply> {
    // In short steps, so that an interrupt ends the wait.
    while (!this.stopCause && performance.now() < this.#nextStart) await sleep(10);
    if (this.stopCause) throw new NoAnswer(this.stopCause);
    this.#nextStart = performance.now() + this.#gapMs;

    const reply = await this.#send(host, target).catch((error: NodeJS.ErrnoException) => {
      // A server may close an idle connection just as a request is sent on it.
      if (tries === 0 && error.code === 'ECONNRESET') return undefined;
      throw new NoAnswer(this.stopCause ?? whyNoAnswer(error, host));
    });
    if (!reply) return this.#getWithRetries(host, target, 1);
    if (FAILURE_STATUSES.includes(reply.status)) throw new NoAnswer(answered(reply.status));
    if (!BUSY_STATUSES.includes(reply.status)) {
      this.#gapMs = Math.floor(0.9 * this.#gapMs);
      return reply;
    }

    const pause = retryAfterMs(reply.headers['retry-after']) ?? PAUSES_MS[tries] ?? 0;
    if (pause > MAX_PAUSE_MS) {
      this.stop(`${answered(reply.status)}, and asked to wait ${Math.round(pause / 1000)} s`);
    }
    this.#gapMs = Math.min(2 * this.#gapMs + 25, 1000);
    this.#nextStart = Math.max(this.#nextStart, performance.now() + pause);
    if (tries >= PAUSES_MS.length) throw new NoAnswer(answered(reply.status));
    return this.#getWithRetries(host, target, tries + 1);
  }

  async #send(host: string, path: string): Promise<Reply> {
    this.requests++;
    const { origin, headers } = this.address;
    const signal = AbortSignal.timeout(Math.round(1000 * this.#timeoutSeconds));
    const options = { path, signal, agent: this.#agent, maxHeaderSize: MAX_HEADER_SIZE };
    const request = this.#protocol.get(origin, { ...options, headers: { ...headers, host } });
    try {
      // An error after the headers ends the body too, and is thrown from there.
      const [response] = await once(request, 'response');
      request.on('error', (error) => response.destroy(error));
      return await replyOf(response);
    } catch (error) {
      throw signal.aborted ? new Error(`no response in ${this.#timeoutSeconds} s`) : error;
    }
  }
}

export function answered(status: number): string {
  const remedy = status === 401 ? '; give its password with --header' : '';
  return `the site answered ${status}${remedy}`;
}

/** The body is only the start of a text, since downloads and endless streams are broken off. */
async function replyOf(response: IncomingMessage) {
  const { statusCode: status = 0, headers } = response;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of TEXT_TYPE.test(headers['content-type'] ?? '') ? response : []) {
    chunks.push(chunk);
    size += chunk.length;
    if (size >= MAX_BODY_SIZE) break;
  }
  response.destroy();
  return { status, headers, body: Buffer.concat(chunks, Math.min(size, MAX_BODY_SIZE)) };
}

/** The header holds seconds or a date. */
function retryAfterMs(header = ''): number | undefined {
  const pause = /^\d+$/.test(header) ? 1000 * Number(header) : Date.parse(header) - Date.now();
  return pause >= 0 ? pause : undefined;
}

function whyNoAnswer(error: NodeJS.ErrnoException, host: string): string {
  const { code = '', message } = error;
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
