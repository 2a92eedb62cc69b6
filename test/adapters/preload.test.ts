/** The preload decides first, so an adapter inside the app must say that its options come too late. */

import { createServer } from 'node:http';
import { createAdaptorServer } from '@hono/node-server';
import { createPreload } from '@percent-u/node/internal';
import express from 'express';
import fastify from 'fastify';
import { percentU as middleware } from 'percent-u/express';
import { percentU as plugin } from 'percent-u/fastify';
import { percentU as wrap } from 'percent-u/fetch';
import { percentU as hook } from 'percent-u/node';
import { afterEach, expect, test, vi } from 'vitest';
import { listen, send } from '../support/http.js';
import { conformance } from './conformance.js';
import { plainApp, senderTo } from './plain-app.js';

const options = { mode: 'reject' };
const answer = (_request, response) => response.end();

const SERVERS = {
  Express: () => createServer(express().use(middleware(options), answer)),
  Fastify: async () => (await fastify().register(plugin, options).ready()).server,
  Fetch: () => createAdaptorServer({ fetch: wrap(() => new Response(), options) }),
};

afterEach(() => {
  vi.restoreAllMocks();
  Reflect.deleteProperty(globalThis, Symbol.for('percent-u.preloaded'));
});

conformance('the preload', {
  async serve(options) {
    const server = createServer(plainApp);
    createPreload(options)(server);
    return senderTo(await listen(server));
  },
});

test.each(Object.entries(SERVERS))(
  '%s warns at start-up only behind the preload',
  async (_, serverOf) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    await serverOf();
    expect(warn).not.toHaveBeenCalled();
    createPreload();
    await serverOf();
    expect(warn.mock.calls).toEqual([[expect.stringContaining('PERCENT_U_CONFIG')]]);
  },
);

test.each(['before', 'after'])('percentU(server) %s the preload replaces it', async (when) => {
  const server = createServer(answer);
  const steps = [() => hook(server, options), () => createPreload()(server)];
  for (const step of when === 'before' ? steps : steps.reverse()) step();
  expect((await send(await listen(server), '/%u65E5')).status).toBe(400);
});
