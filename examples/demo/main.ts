import { fileURLToPath } from 'node:url';
import express from 'express';
import { listen } from '../listen.js';
import { docs } from './docs.js';
import { EXAMPLES, renderPage, renderTooLong } from './page.js';
import { createSite, MODES, serve } from './sites.js';

const POLICY = "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'";

const app = express();
app.use((_req, res, next) => {
  res.set('content-security-policy', POLICY);
  next();
});
app.use('/manual', docs);

app.get('/', async ({ query: { url, example, ...picked } }, res) => {
  // A browser would not follow a link to the page that it is on, and the field would keep its text.
  const exampleLink = Object.values(EXAMPLES)[Number(example)];
  if (exampleLink) res.redirect(`/?${new URLSearchParams({ url: exampleLink })}#try`);
  else res.send(await renderPage(typeof url === 'string' ? url : '', picked));
});
const assets = fileURLToPath(new URL('../../demo/public', import.meta.url));
app.use(express.static(assets));

// Each site is an app of its own. Mounted in the demo's, percent-u would have to redirect.
const PAGE = /^\/(?:(?:page\.js|style\.css|icon\.svg|manual(?:\/[^?]*)?)?(?:\?|$))/;
const defaultSite = createSite({});
const sites = new Map(
  MODES.map((mode) => [`${mode}`, createSite({ mode }, { prefix: `/${mode}` })]),
);
sites.set('bare', createSite(undefined, { prefix: '/bare' }));

const server = serve((req, res) => {
  const { url = '' } = req;
  const site = sites.get(/^\/(\w+)\//.exec(url)?.[1] ?? '') ?? defaultSite;
  (PAGE.test(url) ? app : site)(req, res);
});

// Node's own answer to an oversized request is an empty 431, which explains nothing.
server.on('clientError', ({ code }: NodeJS.ErrnoException, socket) => {
  if (!socket.writable) return;
  if (code !== 'HPE_HEADER_OVERFLOW') return socket.end('HTTP/1.1 400 Bad Request\r\n\r\n');
  const head = 'HTTP/1.1 414 URI Too Long\r\ncontent-type: text/html\r\nconnection: close';
  const body = renderTooLong('');
  return socket.end(`${head}\r\ncontent-length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
});

const origin = await listen(server);
const link = '/wiki/%u65E5%u672C?q=%uD83D%uDE00';
console.log(`
The demo is at ${origin}/ (open it and paste a link).

This old link is repaired before routing:
  ${origin}${link}

Try the same link without percent-u, and in each mode:
${['bare', ...MODES].map((name) => `  curl -i '${origin}/${name}${link}'`).join('\n')}

Ctrl+C stops it.`);
