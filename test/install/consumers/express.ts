import express, { type ErrorRequestHandler } from 'express';
import { PercentUError } from 'percent-u';
import { charset } from 'percent-u/charsets';
import { type PercentUOptions, percentU } from 'percent-u/express';

const options: PercentUOptions = {
  charset: charset('gbk'),
  mode: (_report, req) => (req.path.startsWith('/signed') ? 'report' : 'rewrite'),
  onLegacy: ({ request, action }) => console.log(request.originalUrl, action),
};
const onError: ErrorRequestHandler = (error, _req, res, next) => {
  if (error instanceof PercentUError) res.status(error.status).send(error.code);
  else next(error);
};
express()
  .use(percentU(options))
  .get('/', (req, res) => void res.json(req.percentU?.findings.join()))
  .use(onError);

// @ts-expect-error There is no such mode.
export const wrong: PercentUOptions = { mode: 'fix' };
