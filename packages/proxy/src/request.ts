import { IncomingMessage } from 'node:http';
import type { Report } from '@percent-u/core';
import { pathStartOf } from '@percent-u/core/for-adapters';
import type { Problem } from './problems.js';

/** The limit on the head of a request and of a response. It is twice the longest URL that is repaired. */
export const MAX_HEAD_BYTES: number = 128 * 1024;

export class ProxyRequest extends IncomingMessage {
  declare url: string;
  declare method: string;
  /** Set by Node's constructor, before any field of this class could be. */
  declare private offersUpgrade: boolean;

  declare percentU?: Report | undefined;
  isForwarded = false;
  /** Why the request was refused, or why forwarding it failed. */
  problem: Problem | undefined;

  /** The Expect header, which means nothing in HTTP/1.0 (RFC 9110 10.1.1). */
  get expectation(): string | undefined {
    return this.httpVersion === '1.1' ? this.headers.expect : undefined;
  }

  get hasBody(): boolean {
    const { headers } = this;
    return headers['transfer-encoding'] !== undefined || Number(headers['content-length']) > 0;
  }

  /** Whether it is the client that holds up the body, and not the upstream. */
  get isWaitingForBody(): boolean {
    return !this.complete && (!this.isForwarded || this.readableFlowing === true);
  }

  /**
   * Node reads this undocumented property to choose between handing over the socket and parsing on,
   * and Node 20 has no other way. Any offer but WebSocket is ignored (RFC 9110 7.8): curl and Java
   * offer h2c on ordinary requests, and such a tunnel would carry URLs past the repair.
   */
  get upgrade(): boolean {
    if (!this.offersUpgrade) return false;
    if (this.method === 'CONNECT') return true;
    return (
      this.method === 'GET' &&
      this.httpVersion === '1.1' &&
      this.headers.upgrade?.toLowerCase() === 'websocket' &&
      !this.hasBody
    );
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}

/** Only an absolute URL has an authority, which takes the place of Host (RFC 9112 3.2.2). */
export function splitTarget(url: string): { authority?: string; originForm: string } {
  const pathStart = pathStartOf(url);
  if (pathStart === 0) return { originForm: url };
  const rest = url.slice(pathStart);
  return {
    authority: url.slice(url.indexOf('//') + 2, pathStart),
    originForm: rest.startsWith('/') ? rest : `/${rest}`,
  };
}
