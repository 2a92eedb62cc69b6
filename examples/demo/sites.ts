import { createServer, type RequestListener, type Server } from 'node:http';
import express, { type ErrorRequestHandler, type Express } from 'express';
import { type PercentUOptions, percentU } from 'percent-u/express';

export const MODES = ['auto', 'rewrite', 'redirect', 'fallback', 'reject'] as const;

/** Node's default of 16 KiB is less than a long link takes once a form has encoded it. */
export const MAX_HEADER_SIZE = 256 * 1024;

export function serve(listener: RequestListener): Server {
  return createServer({ maxHeaderSize: MAX_HEADER_SIZE }, listener);
}

interface Layout {
  /** The path under which the app is served. */
  readonly prefix?: string;
  /** The decoded path of its only page. Without one, it has a page at every path. */
  readonly page?: string | undefined;
}

/** An app that answers with what it sees of a request. It counts them in `locals.requests`. */
export function createSite(options?: PercentUOptions, { prefix = '', page }: Layout = {}): Express {
  const app = express();
  if (options) app.use(percentU(options));
  app.locals.requests = 0;
  app.use((_req, _res, next) => {
    app.locals.requests++;
    next();
  });
  app.get(`${prefix}/{*segments}`, (req, res) => {
    const { segments = [] } = req.params as { segments?: string[] };
    const path = `/${segments.join('/')}`;
    res.status(page === undefined || page === path ? 200 : 404).json({ path, query: req.query });
  });
  return app.use(showError);
}

const showError: ErrorRequestHandler = (error, _req, res, _next): void => {
  res.status(error.status ?? 500).json({ code: error.code, message: error.message });
};
