import { createServer } from 'node:http';
import { expect, test } from 'vitest';
import { posting } from '../adapters/content-conformance.js';
import { echo, runProxy } from '../proxy/support.js';
import { HOST, listen, send } from '../support/http.js';
import { NODE_MAJOR } from '../support/releases.js';
import { serveSnippet, snippet } from './snippets.js';

test.each(['cookie', ...(NODE_MAJOR >= 22 ? ['cookie-2'] : [])])(
  'forms and cookies, with %s',
  async (alias) => {
    const send = await serveSnippet(snippet('Forms and cookies'), { swap: { cookie: alias } });
    const text = '東京 😀; café & co';
    for (const encode of [escape, encodeURIComponent]) {
      const pair = `city=${encode(text)}`;
      expect((await send('/', posting(pair, { cookie: pair }))).json).toEqual({
        form: { city: text },
        cookies: { city: text },
      });
    }
  },
);

test.each([
  [undefined, 'pass', { status: 200, body: '/%u65E5' }],
  ['rewrite', 'rewrite', { status: 200, body: '/%E6%97%A5' }],
  ['redirect', 'redirect', { status: 301, headers: { location: '/%E6%97%A5' } }],
])('rolling out, with URL_MODE %s', async (mode, action, expected) => {
  const send = await serveSnippet(snippet('Rolling out'), { env: { URL_MODE: mode } });
  expect(await send('/%u65E5')).toMatchObject(expected);
  expect((await send('/metrics')).body).toContain(`{action="${action}",finding="percent-u"} 1\n`);
  expect((await send('/signed/%u65E5?sig=%u0041')).body).toBe('/signed/%u65E5?sig=%u0041');
});

test("the systemd unit's variables start the proxy", async () => {
  const unit = snippet('systemd', 'ini')
    .replace(':3000', `:${await listen(createServer(echo))}`)
    .replace('0.0.0.0:80', `${HOST}:0`);
  const variables = [...unit.matchAll(/^Environment=(\w+)=(.*)/gm)].map((match) => match.slice(1));
  const [, port] = await runProxy([], Object.fromEntries(variables)).printed(/on \S+:(\d+)\n/);
  expect((await send(Number(port), '/%u65E5')).json.url).toBe('/%E6%97%A5');
});
