/**
 * Repairs URLs on every HTTP server that this process starts from now on. The options come from the
 * file in `PERCENT_U_CONFIG` and from the other `PERCENT_U_*` variables.
 *
 * @example NODE_OPTIONS="--import percent-u/register" next start
 */

import { subscribe } from 'node:diagnostics_channel';
import { writeSync } from 'node:fs';
import type { Server } from 'node:net';
import { resolve } from 'node:path';
import { readEnvironment, warningsAbout } from '@percent-u/config/internal';
import { createLog, createPreload, noteEvent } from '@percent-u/node/internal';
import { logRequests } from './request-log.js';

/** The status with which the command, too, refuses a setting. */
const USAGE_STATUS = 2;

function createHookOrExit(): (server: Server) => void {
  try {
    for (const warning of warningsAbout(process.env)) writeSync(2, `percent-u: ${warning}\n`);
    const { options, ...logSettings } = readEnvironment(process.env);
    if (logSettings.log === 'none') return createPreload(options);

    const log = createLog(logSettings);
    const repair = createPreload({ ...options, onLegacy: noteEvent });
    return (server) => {
      repair(server);
      logRequests(server, log);
    };
  } catch (error) {
    // Thrown, the message would be buried in a stack trace, or caught by a framework that carries on.
    writeSync(2, `${(error as Error).message}\n`);
    process.exit(USAGE_STATUS);
  }
}

/**
 * A server of another protocol may have a 'request' event of its own. Node does not export the
 * HTTP/2 classes, so each kind is known by a method: http and https by the first, http2 by the second.
 */
function speaksHttp(server: Server): boolean {
  return 'closeIdleConnections' in server || 'updateSettings' in server;
}

const hook = createHookOrExit();

// Child processes inherit the preload, and may start in another folder.
if (process.env.PERCENT_U_CONFIG) {
  process.env.PERCENT_U_CONFIG = resolve(process.env.PERCENT_U_CONFIG);
}

// Node publishes this from within listen(), so the hook is in place before the first connection.
subscribe('tracing:net.server.listen:asyncStart', (message) => {
  const { server } = message as { server: Server };
  if (speaksHttp(server)) hook(server);
});
