import { ok, strictEqual } from 'node:assert';
import { connect } from 'node:net';
import { Readable } from 'node:stream';
import type { Pool } from 'undici';
import { pick, type Random } from '../bench/urls.js';

const FORM = 'application/x-www-form-urlencoded';
const TOO_LARGE = `a=%u65E5${'x'.repeat(2 ** 20)}`;

/** A value, and what it becomes in a form and in a cookie. No form means a refusal. */
const VALUES: readonly (readonly [sent: string, form: string | undefined, cookie: string])[] = [
  ['%E6%97%A5', '%E6%97%A5', '%E6%97%A5'],
  ['%u65E5%u672C', '%E6%97%A5%E6%9C%AC', '%E6%97%A5%E6%9C%AC'],
  ['caf%E9', 'caf%E9', 'caf%C3%A9'],
  ['%uD83D%', '%EF%BF%BD%25', '%EF%BF%BD%25'],
  ['%u003Cb', undefined, '%u003Cb'],
];

/** Posts a form with cookies and checks the answer. Half are chunked, and 1 in 200 is too large. */
export async function postForm(pool: Pool, random: Random, serial: number): Promise<void> {
  const [sent, inForm, inCookie] = pick(VALUES, random);
  const isTooLarge = random(200) === 0;
  const form = (value: string): string => (isTooLarge ? TOO_LARGE : `n=${serial}&a=${value}`);
  const cookie = (value: string): string => `sid=%u0041${serial}; city=${value}`;
  const text = form(sent);
  const { statusCode, body } = await pool.request({
    method: 'POST',
    path: '/save',
    headers: { 'content-type': FORM, cookie: cookie(sent) },
    body: random(2) === 0 ? text : Readable.from([text.slice(0, -3), text.slice(-3)]),
    headersTimeout: 30_000,
    bodyTimeout: 30_000,
  });
  const answer = await body.text();
  const isRefused = inForm === undefined && !isTooLarge;
  strictEqual(statusCode, isRefused ? 400 : 200, `The status for ${sent}`);
  if (isRefused) return;
  ok(answer === `${cookie(inCookie)} ${form(inForm ?? '')}`, `Wrong: ${answer.slice(0, 200)}`);
}

/** Sends part of a form and leaves. What the server held of it must be freed. */
export async function abandonForm(origin: string): Promise<void> {
  const { hostname, port } = new URL(origin);
  const socket = connect(Number(port), hostname).on('error', () => {});
  const head = `POST /save HTTP/1.1\r\nHost: a\r\nContent-Type: ${FORM}\r\nContent-Length: 99999`;
  socket.end(`${head}\r\n\r\n${'a=%u65E5&'.repeat(8000)}`).resume();
  await new Promise((resolve) => socket.on('close', resolve));
}
