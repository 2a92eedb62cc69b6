import { createServer, type Server } from 'node:http';
import express, { type ErrorRequestHandler, type Express } from 'express';
import { type PercentUOptions, percentU } from 'percent-u/express';

/** The same app without percent-u, and in three modes. Each is also served under `/<name>`. */
export const SITES = {
  bare: undefined,
  rewrite: {},
  redirect: { mode: 'redirect' },
  reject: { mode: 'reject' },
} as const satisfies Record<string, PercentUOptions | undefined>;

/** Node's default of 16 KiB is less than a long link takes once a form has encoded it. */
export const MAX_HEADER_SIZE = 256 * 1024;

export function serve(app: Express): Server {
  return createServer({ maxHeaderSize: MAX_HEADER_SIZE }, app);
}

/** An app that answers with what it sees of the request. */
export function createSite(options: PercentUOptions | undefined): Express {
  const app = express();
  if (options) app.use(percentU(options));
  app.get('/{*segments}', (req, res) => {
    const segments: string[] = req.params.segments ?? [];
    res.set('x-routed-url', req.url).json({ path: `/${segments.join('/')}`, query: req.query });
  });
  return app.use(showError);
}

const showError: ErrorRequestHandler = (error, _req, res, _next): void => {
  res.status(error.status ?? 500).json({ code: error.code, message: error.message });
};
