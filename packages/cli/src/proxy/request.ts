import { IncomingMessage } from 'node:http';
import { pathStartOf } from '@percent-u/core/for-adapters';
import type { LegacyEvents } from '@percent-u/node/internal';
import type { RequestProblem, UpstreamFault } from './problem.js';

/** The limit on the head of a request and of a response. It is twice the longest URL that is repaired. */
export const MAX_HEAD_BYTES: number = 128 * 1024;

/** A client's request, with what the log and the metrics will want to know of it. */
export class ProxyRequest extends IncomingMessage {
  declare url: string;
  declare method: string;
  /** Set by Node's constructor, before any field of this class could be. */
  declare private offersUpgrade: boolean;

  clientAddress = '';
  startedAt = 0;
  awaitsContinue = false;
  isForwarded = false;
  /** The status of a response whose head was sent without the response object. */
  rawStatus: number | undefined;
  readonly events: LegacyEvents = {};
  problem: RequestProblem | undefined;
  upstreamError: { readonly fault: UpstreamFault; readonly cause: string } | undefined;

  get hasBody(): boolean {
    const { headers } = this;
    return headers['transfer-encoding'] !== undefined || Number(headers['content-length']) > 0;
  }

  /** Whether the body waits on the client. Once forwarded, it may wait on the upstream instead. */
  get owesBody(): boolean {
    return !this.complete && (!this.isForwarded || this.readableFlowing === true);
  }

  /**
   * Node reads this to choose between handing over the socket and parsing on. Node 20 has no
   * `shouldUpgradeCallback`, and later releases ask that only if this is true.
   * Any offer but WebSocket is ignored, as RFC 9110 7.8 allows: curl and
   * Java offer h2c on ordinary requests, and such a tunnel would carry URLs past the repair.
   * The property is undocumented; see test/proxy/node-internals.test.ts.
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

interface RequestTarget {
  /** Only in the absolute-form, where it takes the place of Host (RFC 9112 3.2.2). */
  readonly authority: string | undefined;
  /** The path and all that follows it, as it was spelled. */
  readonly originForm: string;
}

export function splitTarget(url: string): RequestTarget {
  const pathStart = pathStartOf(url);
  if (pathStart === 0) return { authority: undefined, originForm: url };
  const rest = url.slice(pathStart);
  return {
    authority: url.slice(url.indexOf('//') + 2, pathStart),
    originForm: rest.startsWith('/') ? rest : `/${rest}`,
  };
}
