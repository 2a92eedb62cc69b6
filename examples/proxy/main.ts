// A minimal reverse proxy on undici. For a real site, use the `percent-u proxy` command instead.

import { createServer, type IncomingHttpHeaders } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { percentU } from 'percent-u/undici';
import { Pool } from 'undici';
import { listen } from '../listen.js';
import { upstream } from './upstream.js';

const dispatcher = new Pool(await listen(createServer(upstream), 0)).compose(percentU());

/** These belong to one connection. Node has answered `Expect` already, and undici refuses it. */
const HOP_BY_HOP = ['connection', 'expect', 'keep-alive', 'te', 'transfer-encoding', 'upgrade'];

function endToEnd(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  const named = String(headers.connection)
    .toLowerCase()
    .split(/\s*,\s*/);
  const isKept = (name: string): boolean => !HOP_BY_HOP.includes(name) && !named.includes(name);
  return Object.fromEntries(Object.entries(headers).filter(([name]) => isKept(name)));
}

const proxy = createServer(async (req, res) => {
  const { url: path = '/', method = 'GET', headers } = req;
  const hasBody = 'content-length' in headers || 'transfer-encoding' in headers;
  try {
    const request = { path, method, headers: endToEnd(headers), body: hasBody ? req : null };
    const answer = await dispatcher.request(request);
    await pipeline(answer.body, res.writeHead(answer.statusCode, endToEnd(answer.headers)));
  } catch {
    if (res.headersSent) res.destroy();
    else res.writeHead(502).end();
  }
});

console.log(`curl '${await listen(proxy)}/wiki/%u65E5%u672C?q=%uD83D%uDE00'`);
