import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { inspectUrl } from 'percent-u';
import type { PercentUOptions } from 'percent-u/express';
import { listen } from '../listen.js';
import { createSite, MAX_HEADER_SIZE, serve } from './sites.js';

/** One response of the demo's app. */
export interface Hop {
  readonly status: number;
  readonly location?: string | undefined;
  readonly path?: string;
  readonly query?: Record<string, string | string[]>;
  /** The code of percent-u's refusal. */
  readonly code?: string;
  /** The URL that reached the app was still in an old encoding. */
  readonly isGarbled: boolean;
}

/** Starts the app with these options, really requests `target`, and follows a redirect. */
export async function responsesTo(
  target: string,
  options: PercentUOptions | undefined,
): Promise<Hop[]> {
  const server = serve(createSite(options));
  const origin = await listen(server, 0);
  try {
    const first = await request(origin, target);
    // A repaired URL is never redirected again.
    return first.location ? [first, await request(origin, first.location)] : [first];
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
    isGarbled: isInOldEncoding(String(routed)),
  };
}

function isInOldEncoding(url: string): boolean {
  // With a charset, any bytes that are not UTF-8 give a report, as any %u escape does.
  return inspectUrl(url, { charset: 'windows-1252' }) !== undefined;
}
