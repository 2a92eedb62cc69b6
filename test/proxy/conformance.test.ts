/** The suite's options hold functions, which no flag can, so the proxy's parts run in this process. */

import { createServer } from 'node:http';
import { ReverseProxy } from '@percent-u/proxy';
import { conformance } from '../adapters/conformance.js';
import { plainApp, senderTo } from '../adapters/plain-app.js';
import { HOST, listen } from '../support/http.js';

const SETTINGS = {
  forwarded: 'auto',
  clientTimeout: 0,
  upstreamTimeout: 0,
  upstreamBodyTimeout: 0,
  upstreamKeepAlive: 1000,
};

conformance('percent-u proxy', {
  showsNoReport: 'the app is the upstream',
  async serve(options = {}) {
    const upstream = new URL(`http://${HOST}:${await listen(createServer(plainApp))}`);
    const { server } = new ReverseProxy({ ...SETTINGS, upstream }, options, () => {});
    return senderTo(await listen(server));
  },
});
