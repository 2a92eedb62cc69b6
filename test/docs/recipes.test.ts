import { createServer } from 'node:http';
import express from 'express';
import { loadConfig } from 'percent-u/config';
import { percentU } from 'percent-u/express';
import { expect, test } from 'vitest';
import { posting } from '../adapters/content-conformance.js';
import { fileOf } from '../cli/support.js';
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

test('the rollout repairs an escape at once, and a charset where the app fails', async () => {
  const file = fileOf('{ "charset": "shift_jis" }', 'percent-u.json');
  const code = snippet('Rolling out').replace('percent-u.json', file);
  const send = await serveSnippet(code, { env: { NODE_ENV: 'test' } });
  expect((await send('/wiki/%u65E5')).json).toEqual({ title: '日' });
  expect((await send('/wiki/a?token=%93%FA')).status).toBe(200);
  const { headers } = await send('/wiki/%93%FA%96%7B');
  expect((await send(headers.location)).json).toEqual({ title: '日本' });
});

test('the channel shows what the preload does', async () => {
  const app =
    "import { createServer } from 'node:http'; createServer((_, res) => res.end()).listen(3000);";
  const env = { NODE_OPTIONS: '--import percent-u/register' };
  const send = await serveSnippet(
    snippet('Watching', 'ts').replace(/^import type .*| as LegacyEvent/gm, '') + app,
    { env },
  );
  await send('/%u65E5');
  expect((await send.printed(/.*\n/))[0]).toBe("rewrite [ 'percent-u' ]\n");
});

test("the overrides' example rewrites a search, and leaves a link that works", async () => {
  const file = fileOf(snippet('Overrides', 'json'), 'percent-u.json');
  const app = express()
    .use(percentU(loadConfig(file)))
    .use((req, res) => res.end(req.url));
  const port = await listen(createServer(app));
  const seen = async (target, host = 'example.com') =>
    (await send(port, target, { headers: { host } })).body;
  expect(await seen('/search?q=%93%FA&wd=%D6%D0')).toBe('/search?q=%E6%97%A5&wd=%E4%B8%AD');
  expect(await seen('/search?q=%EC', 'ru.example.com')).toBe('/search?q=%D0%BC');
  expect(await seen('/files/%93%FA')).toBe('/files/%93%FA');
});

test("the systemd unit's variables start the proxy", async () => {
  const unit = snippet('systemd', 'ini')
    .replace(':3000', `:${await listen(createServer(echo))}`)
    .replace('0.0.0.0:80', `${HOST}:0`);
  const variables = [...unit.matchAll(/^Environment=(\w+)=(.*)/gm)].map((match) => match.slice(1));
  const [, port] = await runProxy([], Object.fromEntries(variables)).printed(/on \S+:(\d+)\n/);
  expect((await send(Number(port), '/%u65E5')).json.url).toBe('/%E6%97%A5');
});
