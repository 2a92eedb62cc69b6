import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { createJudge } from '@percent-u/analysis';
import type { PercentUOptions } from 'percent-u/express';
import { listen } from '../listen.js';
import { createSite, MAX_HEADER_SIZE, serve } from './sites.js';

const { explain, verdictOn } = createJudge();

/** One response of the demo's app. */
export interface Hop {
  readonly status: number;
  readonly location?: string | undefined;
  readonly body: string;
  readonly path?: string;
  readonly query?: Record<string, string | string[]>;
  /** The code of percent-u's refusal. */
  readonly code?: string;
  /** The URL that reached the app was still in an old encoding, or garbled. */
  readonly isGarbled: boolean;
}

/** Starts the app with these options, really requests `target`, and follows a redirect. */
export async function responsesTo(
  target: string,
  options: PercentUOptions | undefined,
  page: string | undefined,
): Promise<Hop[]> {
  const server = serve(createSite(options, page && pathOf(page)));
  const origin = await listen(server, 0);
  try {
    const first = await request(origin, target);
    // A repaired URL is never redirected again. A browser drops the "/." before "//".
    return first.location
      ? [first, await request(origin, first.location.replace(/^\/\.(?=\/\/)/, ''))]
      : [first];
  } finally {
    server.close();
  }
}

async function request(origin: string, path: string): Promise<Hop> {
  const sent = get(origin, { path, agent: false, maxHeaderSize: MAX_HEADER_SIZE });
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  const body = await text(response);
  const { 'content-type': type, 'x-routed-url': routed = '', location } = response.headers;
  return {
    ...(type?.startsWith('application/json') && JSON.parse(body)),
    status: response.statusCode,
    location,
    body,
    isGarbled: isGarbage(String(routed)),
  };
}

/** As the app decodes it, if it can. */
function pathOf(target: string): string | undefined {
  try {
    return decodeURIComponent(target.replace(/\?.*/, ''));
  } catch {
    return undefined;
  }
}

/** A replacement character is the best that any repair can do, so it does not count. */
function isGarbage(url: string): boolean {
  return !!verdictOn(url) || explain(url.replace(/%EF%BF%BD/gi, '')).verdict === 'garbled';
}
