import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import type { AddedSettings } from '@percent-u/analysis';
import { loadConfig } from 'percent-u/config';
import type { PercentUOptions } from 'percent-u/express';
import { listen } from '../listen.js';
import { createSite, MAX_HEADER_SIZE, MODES, serve } from './sites.js';

/** One response of the demo's app. */
export interface Hop {
  readonly status: number;
  readonly location?: string | undefined;
  readonly body: string;
  readonly path?: string;
  readonly query?: Record<string, string | string[]>;
  /** The code of percent-u's refusal. */
  readonly code?: string;
  /** Whether percent-u passed the request on. */
  readonly reachedApp: boolean;
}

/** What became of a link in one mode, or with no mode, without percent-u. */
export interface Visit {
  readonly mode: (typeof MODES)[number] | undefined;
  readonly hops: readonly Hop[];
  /** Whether the app saw in the end what the link means. Absent if that meaning is unknown. */
  readonly isRight: boolean | undefined;
}

/** Really requests `target` in each mode. `meant` is the target that it stands for, if that is known. */
export async function visitInEachMode(
  target: string,
  settings: AddedSettings | undefined,
  meant: string | undefined,
): Promise<Visit[]> {
  const [wanted] = meant === undefined ? [] : await hopsOf(meant);
  const visits = [undefined, ...MODES].map(async (mode) => {
    const hops = await hopsOf(target, mode && loadConfig({ ...settings, mode }), wanted?.path);
    const isRight = wanted?.status === 200 ? hops.at(-1)?.body === wanted.body : undefined;
    return { mode, hops, isRight };
  });
  return Promise.all(visits);
}

/** Starts an app, sends it one request, and follows a redirect. */
async function hopsOf(target: string, options?: PercentUOptions, page?: string): Promise<Hop[]> {
  const site = createSite(options, { page });
  const server = serve(site);
  const origin = await listen(server, 0);

  async function request(path: string): Promise<Hop> {
    const before = site.locals.requests;
    const sent = get(origin, { path, agent: false, maxHeaderSize: MAX_HEADER_SIZE });
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    const body = await text(response);
    const { 'content-type': type, location } = response.headers;
    return {
      ...(type?.startsWith('application/json') && JSON.parse(body)),
      status: response.statusCode,
      location,
      body,
      reachedApp: site.locals.requests > before,
    };
  }

  try {
    const hops = [await request(target)];
    // A browser drops the "/." before "//". Repeated repairs end, so the redirects do.
    for (let next = hops[0]?.location; next; next = hops.at(-1)?.location) {
      hops.push(await request(next.replace(/^\/\.(?=\/\/)/, '')));
    }
    return hops;
  } finally {
    server.close();
  }
}
