import { createServer } from 'node:http';
import { HOST, listen } from '../support/http.js';
import { COMMAND, start } from '../support/programs.js';
import { fileOf } from './support.js';

/** A combined log. A request is a target, with a method before it and a status after it if need be. */
export function logOf(requests) {
  const lines = requests.map((request) => {
    const [, method = 'GET ', target, status = ' 404'] = /^([A-Z]+ )?(.*?)( \d{3})?$/s.exec(
      request,
    );
    const line = method + target;
    const logged = line.replace(/["\\\x80-\xFF]/g, (byte) => escape(byte).replace('%', '\\x'));
    return `192.0.2.1 - - [01/Jan/2026:00:00:00 +0000] "${logged} HTTP/1.1"${status} 0 "-" "-"\n`;
  });
  return fileOf(lines.join(''), 'access.log');
}

export const configOf = (settings) => ['--config', fileOf(JSON.stringify(settings), 'config.json')];

export function startRedirects(requests, args) {
  return start(process.execPath, [COMMAND, 'redirects', logOf(requests), ...args]);
}

/** `results` has the result and the destination, as text, of each link. */
export async function prove(requests, port, args = []) {
  const site = ['--site', `http://${HOST}:${port}`, '--format', 'json'];
  const ended = await startRedirects(requests, [...site, ...args]).exited;
  const { links, summary } = JSON.parse(ended.stdout);
  const rows = links.map(({ from, to, result }) => [from, `${result} ${textOf(to) ?? to}`]);
  return { ...ended, links, summary, results: Object.fromEntries(rows) };
}

export function textOf(url) {
  try {
    return url && decodeURIComponent(url);
  } catch {
    return undefined;
  }
}

export function answer(response, status, body = '', headers = {}) {
  response.writeHead(status, headers).end(body);
}

export const redirect = (response, location) => answer(response, 302, '', { location });

/** A handler with these pages, which are named by their text or as they are sent. */
export function withPages(pages, otherwise = (_, response) => answer(response, 404)) {
  return (request, response) => {
    const page = ['/', ...pages].find((name) => [request.url, textOf(request.url)].includes(name));
    if (page) answer(response, 200, `<title>${page}</title>`);
    else otherwise(request, response);
  };
}

export async function serve(handler) {
  const requests = [];
  const server = createServer(handler).prependListener('request', ({ method, url, headers }) =>
    requests.push({ method, url, headers, time: performance.now() }),
  );
  return { port: await listen(server), requests };
}
