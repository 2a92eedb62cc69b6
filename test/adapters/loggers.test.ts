/** Where a request logger must go to see what percent-u answers. */

import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { createServer } from 'node:http';
import express from 'express';
import morgan from 'morgan';
import { percentU } from 'percent-u/express';
import { percentU as hookServer } from 'percent-u/node';
import { pinoHttp } from 'pino-http';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { listen, send } from '../support/http.js';

const options = { mode: ({ original }) => original.split('/')[1] };
const TARGETS = ['redirect', 'reject', 'fallback', 'rewrite'].map((mode) => `/${mode}/%u65E5`);

const LOGGERS = {
  morgan: (lines) =>
    morgan(':status :url', { stream: { write: (line) => lines.push(line.trim()) } }),
  'pino-http': (lines) =>
    pinoHttp(
      {},
      {
        write(line) {
          const { req, res } = JSON.parse(line);
          lines.push(`${res.statusCode} ${req.url}`);
        },
      },
    ),
};

function appWith(...middleware) {
  const app = express().set('env', 'test');
  for (const handler of middleware) app.use(handler);
  return app.get('/rewrite/:title', (_req, res) => res.end());
}

async function linesOf(server, lines) {
  const port = await listen(server);
  for (const target of TARGETS) await send(port, target);
  await vi.waitFor(() => expect(lines.at(-1)).toMatch(/^200/));
  return lines;
}

describe.each(Object.entries(LOGGERS))('%s', (_, loggerOf) => {
  test('ahead of the middleware, logs every answer with its real status', async () => {
    const lines = [];
    const app = appWith(loggerOf(lines), percentU(options));
    expect(await linesOf(createServer(app), lines)).toEqual([
      '301 /redirect/%u65E5',
      '400 /reject/%u65E5',
      '301 /fallback/%u65E5',
      '200 /rewrite/%E6%97%A5',
    ]);
  });

  test('behind it, logs only the requests that reach the app', async () => {
    const lines = [];
    const app = appWith(percentU(options), loggerOf(lines));
    expect(await linesOf(createServer(app), lines)).toEqual([
      '301 /fallback/%u65E5',
      '200 /rewrite/%E6%97%A5',
    ]);
  });

  test("on a hooked server, logs every answer from Node's own channel", async () => {
    const lines = [];
    const logger = loggerOf(lines);
    const log = ({ request, response }) => logger(request, response, () => {});
    subscribe('http.server.request.start', log);
    onTestFinished(() => unsubscribe('http.server.request.start', log));
    const logged = await linesOf(hookServer(createServer(appWith()), options), lines);
    expect(logged.map((line) => Number.parseInt(line, 10))).toEqual([301, 400, 301, 200]);
  });
});
