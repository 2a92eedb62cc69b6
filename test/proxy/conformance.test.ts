/** The suite's options hold functions, which no flag can, so the proxy's parts run in this process. */

import { createServer } from 'node:http';
import { createRequestHook } from '@percent-u/node/internal';
import { onTestFinished } from 'vitest';
import { Listener } from '../../packages/cli/src/proxy/inbound/listener.js';
import { forward } from '../../packages/cli/src/proxy/outbound/forward.js';
import { createPool } from '../../packages/cli/src/proxy/outbound/pool.js';
import { conformance } from '../adapters/conformance.js';
import { plainApp, senderTo } from '../adapters/plain-app.js';
import { HOST, listen } from '../support/http.js';

const FLAGS = { clientTimeout: 0, connectTimeout: 0, upstreamKeepAlive: 1000 };

conformance('percent-u proxy', {
  showsNoReport: 'the app is the upstream',
  async serve(options) {
    const repair = createRequestHook(options);
    const upstream = new URL(`http://${HOST}:${await listen(createServer(plainApp))}`);
    const route = { pool: createPool(upstream, undefined, FLAGS), hostname: HOST, flags: FLAGS };
    onTestFinished(() => route.pool.destroy());
    const { server } = new Listener(FLAGS, undefined, {
      onRequest: (request, response) => repair(request, response, forward.bind(undefined, route)),
      onDone() {},
    });
    return senderTo(await listen(server));
  },
});
