/** Checks each row of the table in docs/edge.md against the real server, in its default setup. */

import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { echo, LEGACY, REPAIRED, startProxy, until } from '../proxy/support.js';
import { HOST, listen, send } from '../support/http.js';
import { nginx, startNginx } from '../support/nginx.js';
import { reservePort } from '../support/ports.js';
import { ROOT } from '../support/programs.js';
import * as servers from './edge-servers.js';

const PAGE = readFileSync(join(ROOT, 'docs/edge.md'), 'utf8');

const TARGETS = ['/?q=%u65E5', LEGACY, '/%93%FA?q=%93%FA'];

const startPlainHaproxy = (port, appPort) =>
  servers.startHaproxy(
    port,
    `listen site\n mode http\n bind ${HOST}:${port}\n server app ${HOST}:${appPort}\n`,
  );

const startPlainNginx = (port, appPort) =>
  startNginx(
    port,
    `server { listen ${HOST}:${port}; location / { proxy_pass http://${HOST}:${appPort}; } }`,
  );

for (const [name, program, startServer] of [
  ['HAProxy', servers.haproxy, startPlainHaproxy],
  ['nginx', nginx, startPlainNginx],
  ['Apache', servers.apache, servers.startApache],
  ['Caddy', servers.caddy, servers.startCaddy],
  ['Traefik', servers.traefik, servers.startTraefik],
]) {
  test.skipIf(!program)(
    `${name} does what the table says, and works behind the proxy`,
    async () => {
      const port = await reservePort();
      await startServer(port, await listen(createServer(echo)));
      // Traefik listens before it has read its routes.
      await until(async () => expect((await send(port, '/')).status).toBe(200));

      const cells = [];
      for (const target of TARGETS) {
        const response = await send(port, target);
        if (response.status !== 200) cells.push(`**${response.status}**`);
        else cells.push(response.json.url === target ? 'Passes' : response.json.url);
      }
      const row = PAGE.split('\n').find((line) => line[0] === '|' && line.includes(name));
      expect(cells).toEqual(['Passes', row.split(/ ?\| ?/)[2], 'Passes']);

      const proxy = await startProxy(port);
      expect((await proxy.send(LEGACY)).json.url).toBe(REPAIRED);
    },
  );
}
