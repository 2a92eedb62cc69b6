import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { HOST, listen } from '../support/http.js';
import { scratchFolder } from '../support/programs.js';
import { ADMIN, echo, LEGACY, proxyTo, REPAIRED, runProxy, startProxy } from './support.js';

const UPSTREAM = ['--upstream', `http://${HOST}:9`];
const VISITOR = { 'x-forwarded-for': '192.0.2.1' };
const hasIPv6 = Object.values(networkInterfaces())
  .flat()
  .some(({ address }) => address === '::1');

async function expectFailure(args, env, status, cause) {
  const result = await runProxy(args, env).exited;
  expect(result).toMatchObject({ status, stdout: '' });
  expect(result.stderr).toMatch(/^percent-u: .+\n$/);
  expect(result.stderr).toMatch(cause);
  return result;
}

test('--help has examples and the default address', async () => {
  const { status, stdout } = await runProxy(['--help']).exited;
  expect(status).toBe(0);
  expect(stdout).toMatch(/127\.0\.0\.1:8080.*--charset.*PERCENT_U_UPSTREAM.*Examples:/s);
});

test.each([
  [[], /--upstream is required/],
  [['--upstream', 'localhost:3000'], /--upstream must start with http/],
  [['--upstream', 'http://'], /--upstream is not a valid URL/],
  [['--upstream', `http://${HOST}/app`], /--upstream cannot have a path/],
  [[...UPSTREAM, '--listen', `${HOST}:65536`], /--listen/],
  [[...UPSTREAM, '--redirect-status', '303'], /--redirect-status/],
  [[...UPSTREAM, '--redirect-prefix', '//other'], /--redirect-prefix/],
  [[...UPSTREAM, '--skip-path', 'signed'], /--skip-path/],
  [[...UPSTREAM, '--upstream-timeout', '5s'], /--upstream-timeout/],
  [[...UPSTREAM, '--tls-cert', 'cert.pem'], /--tls-cert needs --tls-key/],
  [[...UPSTREAM, '--upstream-ca', 'ca.pem'], /--upstream-ca needs an https/],
])('%j gives exit status 2', (args, cause) => expectFailure(args, {}, 2, cause));

test("the upstream's password is refused and not repeated", async () => {
  const args = ['--upstream', `http://me:secret@${HOST}`];
  const { stderr } = await expectFailure(args, {}, 2, /--upstream cannot have credentials/);
  expect(stderr).not.toContain('secret');
});

test.each([
  ['PERCENT_U_MODE', 'fix'],
  ['PERCENT_U_STRAY_PERCENT', 'maybe'],
  ['PERCENT_U_CHARSET', 'klingon'],
  ['PERCENT_U_UPSTREAM', 'ftp://files'],
  ['PERCENT_U_SKIP_PATH', '/a,b'],
  ['PERCENT_U_LOG', 'some'],
])('%s=%s is named in the error', (name, value) =>
  expectFailure([], { PERCENT_U_UPSTREAM: UPSTREAM[1], [name]: value }, 2, `percent-u: ${name}`),
);

test.each(['--listen', '--admin-listen'])('a busy port for %s is one line', async (flag) => {
  const address = `${HOST}:${await listen(createServer())}`;
  const args = [...UPSTREAM, '--listen', `${HOST}:0`, ...ADMIN, flag, address];
  await expectFailure(args, {}, 1, `${flag}: cannot listen on ${address}: address already in use`);
});

test('variables set flags, switches and lists, and a flag wins', async () => {
  const proxy = await proxyTo(echo, ['--mode', 'rewrite'], {
    PERCENT_U_MODE: 'reject',
    PERCENT_U_CHARSET: 'shift_jis',
    PERCENT_U_DOUBLE_ENCODED: 'false',
    PERCENT_U_DROP_TRUNCATED: '0',
    PERCENT_U_STRAY_PERCENT: '1',
    PERCENT_U_SKIP_PATH: '/a, /b',
    PERCENT_U_IGNORE_PARAM: 'sig,next',
    PERCENT_U_PLUS: '',
  });
  const expected = {
    [LEGACY]: REPAIRED,
    '/%93%FA%96%7B': REPAIRED,
    '/%25u65E5': '/%25u65E5',
    '/?q=%u65E5%u6': '/?q=%E6%97%A5%25u6',
    '/100%': '/100%25',
    '/b/%u65E5': '/b/%u65E5',
    '/?sig=%u65E5&next=%u65E5': '/?sig=%u65E5&next=%u65E5',
  };
  for (const [target, url] of Object.entries(expected)) {
    expect((await proxy.send(target)).json.url).toBe(url);
  }
});

function configFile(text) {
  const file = join(scratchFolder(), 'percent-u.json');
  writeFileSync(file, text);
  return file;
}

test('a flag wins over a variable, and both over the configuration file', async () => {
  const file = configFile(
    JSON.stringify({
      mode: 'reject',
      redirectStatus: 308,
      redirectPrefix: '/file',
      overrides: [{ path: '/ru', charset: 'windows-1251' }],
    }),
  );
  const variables = { PERCENT_U_MODE: 'report', PERCENT_U_REDIRECT_STATUS: '302' };
  for (const [flags, PERCENT_U_CONFIG] of [
    [[], file],
    [['--config', file], 'missing.json'],
  ]) {
    const env = { ...variables, PERCENT_U_CONFIG };
    const proxy = await proxyTo(echo, [...flags, '--mode', 'redirect'], env);
    expect(await proxy.send('/ru/%E4%E0')).toMatchObject({
      status: 302,
      headers: { location: '/file/ru/%D0%B4%D0%B0' },
    });
  }
});

test("no flag's default hides what the file says", async () => {
  const file = configFile('{ "hiddenAscii": "rewrite", "plus": "literal", "mode": "report" }');
  const proxy = await proxyTo(echo, ['--config', file]);
  expect((await proxy.send(LEGACY)).json.url).toBe(LEGACY);
  const rewriting = await proxyTo(echo, ['--config', file, '--mode', 'rewrite']);
  expect((await rewriting.send('/%u0061?q=%u65E5+')).json.url).toBe('/%61?q=%E6%97%A5%2B');
});

test('a bad configuration file stops the start, and is named', async () => {
  const file = configFile('{\n  "mdoe": "report"\n}');
  await expectFailure([...UPSTREAM, '--config', file], {}, 2, `${file}:2:3: unknown option "mdoe"`);
  await expectFailure(UPSTREAM, { PERCENT_U_CONFIG: `${file}x` }, 2, `${file}x: cannot read`);
});

// Not a skip, which CI counts as a failure: no install can give a machine IPv6.
test.each(hasIPv6 ? ['[::1]:0'] : [])('it listens on %s, and forwards to IPv6', async (address) => {
  const upstream = createServer(echo).listen(0, '::1');
  onTestFinished(() => void upstream.close());
  await once(upstream, 'listening');
  const flags = ['--listen', address, '--admin-listen', address];
  const proxy = await startProxy(`http://[::1]:${upstream.address().port}`, flags);
  const [, admin, main] = /^admin on (\S+)\nlistening on (\S+)\n$/.exec(proxy.output.stderr);
  expect(main).toBe(`http://[::1]:${proxy.port}`);
  const seen = await (await fetch(main, { headers: VISITOR })).json();
  expect(seen.headers['x-forwarded-for']).toBe('192.0.2.1, ::1');
  expect((await fetch(`${admin}/healthz`)).status).toBe(200);
});

test.each(hasIPv6 ? [`[::ffff:${HOST}]:0`] : [])('on %s, a peer is loopback', async (address) => {
  const proxy = await proxyTo(echo, ['--listen', address]);
  const { json } = await proxy.send('/', { headers: VISITOR });
  expect(json.headers['x-forwarded-for']).toBe(`192.0.2.1, ${HOST}`);
});
