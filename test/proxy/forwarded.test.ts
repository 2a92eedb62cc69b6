/** The headers that tell the app of its visitor. Real servers in front are in the heavy test. */

import express from 'express';
import { percentU } from 'percent-u/express';
import { expect, test } from 'vitest';
import { HOST } from '../support/http.js';
import { echo, inProcess, LEGACY, proxyTo, REPAIRED } from './support.js';

const INBOUND = {
  'x-forwarded-for': '192.0.2.1',
  'x-forwarded-proto': 'https',
  'x-forwarded-host': 'outer.test',
  'x-forwarded-port': '443',
  'x-real-ip': '192.0.2.1',
  forwarded: 'for=192.0.2.1',
};
const ALIASES = { x_forwarded_for: '192.0.2.2', 'x.forwarded.for': '192.0.2.2' };
const APPENDED = { ...INBOUND, 'x-forwarded-for': `192.0.2.1, ${HOST}` };
const OWN = { 'x-forwarded-for': HOST, 'x-forwarded-proto': 'http', 'x-forwarded-host': 'a.test' };

async function seenThrough(proxy, headers) {
  const { json } = await proxy.send('/?q=1', { headers: { host: 'a.test', ...headers } });
  const { host, connection, ...rest } = json.headers;
  return rest;
}

test.each([
  [[], APPENDED, OWN],
  [['--forwarded', 'replace'], OWN, OWN],
  [['--forwarded', 'append'], APPENDED, OWN],
  [['--forwarded', 'keep'], { ...INBOUND, ...ALIASES }, {}],
])('a loopback peer, with %j', async (flags, withInbound, withNone) => {
  const proxy = await proxyTo(echo, flags);
  const stripping = { connection: 'x-forwarded-for, x-forwarded-proto' };
  expect(await seenThrough(proxy, { ...INBOUND, ...ALIASES, ...stripping })).toEqual(withInbound);
  expect(await seenThrough(proxy, {})).toEqual(withNone);
});

test('nothing is added that contradicts what a local server said in another header', async () => {
  const proxy = await inProcess(echo);
  for (const [sent, omitted] of [
    [{ 'x-real-ip': '192.0.2.1' }, ['for']],
    [{ 'x-forwarded-ssl': 'on' }, ['proto']],
    [{ 'x-forwarded-scheme': 'https' }, ['proto']],
    [{ forwarded: 'for=192.0.2.1;proto=https;host=outer.test' }, ['for', 'proto', 'host']],
  ]) {
    const expected = { ...sent, ...OWN };
    for (const name of omitted) delete expected[`x-forwarded-${name}`];
    expect(await seenThrough(proxy, sent)).toEqual(expected);
  }
});

test.each(['rewrite', 'report', 'fallback'])(
  'in %s mode, an app with percent-u behind the proxy redirects once at most',
  async (mode) => {
    const app = express()
      .use(percentU())
      .use(({ url }, response) => response.json(url));
    const proxy = await inProcess(app, { mode });
    for (const headers of [{}, INBOUND]) {
      const first = await proxy.send(LEGACY, { headers });
      const { location } = first.headers;
      expect((location ? await proxy.send(location, { headers }) : first).json).toBe(REPAIRED);
      // The proxy's own X-Forwarded-For is no sign of a filter in front of it.
      if (mode === 'rewrite' && headers !== INBOUND) expect(first.status).toBe(200);
    }
  },
);
