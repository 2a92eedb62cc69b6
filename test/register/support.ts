import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { send } from '../support/http.js';
import { ROOT, scratchFolder, start } from '../support/programs.js';

export const OLD = '/wiki/%u65E5%u672C';
export const NEW = '/wiki/%E6%97%A5%E6%9C%AC';

/** A folder that has percent-u installed, and these files. */
export function project(files = {}) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/percent-u'), 'junction');
  for (const [name, content] of Object.entries(files)) {
    const text = typeof content === 'string' ? content : JSON.stringify(content, null, 2);
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** Runs a project's app.mjs with the preload, unless `env` has other `NODE_OPTIONS`. */
export function run(files, env = {}) {
  return start(process.execPath, ['app.mjs'], {
    cwd: project(files),
    env: { NODE_OPTIONS: '--import percent-u/register', ...env },
  });
}

/** The end of an app that has a `server`. */
export const LISTEN = `server.listen(0, '127.0.0.1', () => console.log('port', server.address().port));`;

/** An app that answers a request, or an upgrade, with the URL that it was given. */
export const ECHO = `
  import { createServer } from 'node:http';
  const server = createServer((req, res) => res.end(req.url));
  server.on('upgrade', (req, socket) => socket.end(
    'HTTP/1.1 101 OK\\r\\nconnection: upgrade\\r\\nupgrade: websocket\\r\\nx-url: ' + req.url + '\\r\\n\\r\\n',
  ));
  ${LISTEN}
`;

/** Waits for a started app, and returns a function that sends it a request. */
export async function clientOf(app) {
  const port = Number((await app.printed(/^port (\d+)$/m))[1]);
  return Object.assign((target, request) => send(port, target, request), { ...app, port });
}

export const serve = (files, env) => clientOf(run(files, env));
