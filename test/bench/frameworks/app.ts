/** A small app, with percent-u or with a hook that does nothing. */

import { createServer, type RequestListener, type Server } from 'node:http';
import { createAdaptorServer } from '@hono/node-server';
import express from 'express';
import fastify, { type FastifyInstance, type FastifyPluginAsync } from 'fastify';
import { Hono } from 'hono';
import { percentU as middleware } from 'percent-u/express';
import { percentU as plugin } from 'percent-u/fastify';
import { percentU as wrap } from 'percent-u/fetch';
import { percentU as hookServer } from 'percent-u/node';
import { announce } from '../servers.js';

const [framework, hook] = process.argv.slice(2);
const isEmpty = hook === 'empty';
const options = hook === 'both-on' ? { forms: true, cookies: ['city'] } : {};

const ROUTES = ['/:page', '/:section/:title', '/file/:id/:name'];

function expressApp(): Server {
  const app = express().use(isEmpty ? (_req, _res, next) => next() : middleware(options));
  for (const route of ROUTES) app.get(route, (req, res) => res.json({ url: req.url }));
  app.post('/', express.urlencoded(), (req, res) => res.json({ city: req.body.city }));
  return createServer(app);
}

// Registered as ours is: awaiting any plugin adds some 300 instructions to each request.
const emptyPlugin: FastifyPluginAsync = Object.assign(
  async (app: FastifyInstance) => void app.addHook('onRequest', (_request, _reply, done) => done()),
  { [Symbol.for('skip-override')]: true },
);

async function fastifyApp(): Promise<Server> {
  const app = fastify();
  await app.register(isEmpty ? emptyPlugin : plugin, options);
  for (const route of ROUTES) app.get(route, async ({ url }) => ({ url }));
  await app.ready();
  return app.server;
}

function nodeApp(): Server {
  const listener: RequestListener = ({ url }, res) => void res.end(JSON.stringify({ url }));
  const server = createServer(listener);
  return isEmpty ? server.prependListener('request', () => {}) : hookServer(server, options);
}

function honoApp(): Server {
  const app = new Hono();
  for (const route of ROUTES) {
    app.get(route, (c) => c.json({ url: c.req.url.slice(c.req.url.indexOf('/', 8)) }));
  }
  const empty: typeof app.fetch = (request, ...rest) => app.fetch(request, ...rest);
  return createAdaptorServer({ fetch: isEmpty ? empty : wrap(app.fetch, options) }) as Server;
}

const APPS = { Express: expressApp, Fastify: fastifyApp, 'node:http': nodeApp, Hono: honoApp };

await announce(await APPS[framework as keyof typeof APPS]());
