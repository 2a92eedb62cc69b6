import { expect, test } from 'vitest';
import { HOST } from '../support/http.js';
import { ADMIN, echo, holdRequest, LEGACY, proxyTo, REPAIRED, until } from './support.js';

test('the admin port has health, readiness and metrics, and the main port has none', async () => {
  const proxy = await proxyTo(
    (request, response) => (request.url === '/die' ? response.destroy() : echo(request, response)),
    ADMIN,
  );
  expect((await proxy.admin('/healthz')).status).toBe(200);
  expect((await proxy.admin('/readyz?verbose')).status).toBe(200);
  expect((await proxy.admin('/other')).status).toBe(404);
  expect((await proxy.send('/metrics')).json.url).toBe('/metrics');

  for (const target of [LEGACY, '/%u0061', '/%u002F', '/die']) await proxy.send(target);
  await proxy.logged(4);
  const { headers, body } = await proxy.admin('/metrics');
  expect(headers['content-type']).toMatch(/^text\/plain; version=0\.0\.4/);
  expect(body.match(/(?<=^percent_u_).* [1-9]\d*$/gm)).toEqual([
    'requests_total{status="2xx"} 2',
    'requests_total{status="3xx"} 1',
    'requests_total{status="4xx"} 1',
    'requests_total{status="5xx"} 1',
    'actions_total{action="rewrite"} 1',
    'actions_total{action="redirect"} 1',
    'actions_total{action="reject"} 1',
    'findings_total{finding="hidden-ascii"} 2',
    'findings_total{finding="percent-u"} 3',
    'refusals_total{code="ambiguous-path"} 1',
    'upstream_errors_total{reason="broken"} 1',
  ]);
  expect(body).toContain('percent_u_actions_total{action="pass"} 0');
});

test('the log has the host that was asked for, without credentials', async () => {
  const proxy = await proxyTo(echo);
  await proxy.send(LEGACY, { headers: { host: 'ru.site.test' } });
  await proxy.send(`http://ja.site.test:81${LEGACY}`);
  await proxy.send(`http://me:secret@zh.site.test${LEGACY}`);
  expect((await proxy.logged(3)).map(({ host, url }) => [host, url])).toEqual(
    ['ru.site.test', 'ja.site.test:81', 'zh.site.test'].map((host) => [host, LEGACY]),
  );
});

test('by default, requests with a finding are logged, without query values', async () => {
  const proxy = await proxyTo(echo);
  for (const target of ['/clean', `${LEGACY}?token=secret&secret#secret`, '/%u002F?a=secret']) {
    await proxy.send(target);
  }
  const [rewritten, refused] = await proxy.logged(2);
  expect(rewritten).toEqual({
    time: expect.stringMatching(/^\d{4}-.*Z$/),
    client: HOST,
    host: `${HOST}:${proxy.port}`,
    method: 'GET',
    url: `${LEGACY}?token=&`,
    status: 200,
    durationMs: expect.any(Number),
    action: 'rewrite',
    findings: ['percent-u'],
    repaired: `${REPAIRED}?token=&`,
  });
  expect(refused).toMatchObject({ status: 400, action: 'reject', code: 'ambiguous-path' });
  expect(proxy.output.stdout).not.toContain('secret');
  expect(proxy.output.stderr).toBe(`listening on http://${HOST}:${proxy.port}\n`);
});

test('--log all has every request, even one whose client left', async () => {
  const proxy = await proxyTo(undefined, ['--log', 'all', '--log-query-values']);
  const { client } = await holdRequest(proxy, { path: '/%u202E?q="%1B"' });
  client.destroy();
  const [entry] = await proxy.logged(1);
  expect(entry.url).toBe('/%u202E?q="%1B"');
  expect(entry).not.toHaveProperty('status');

  (await holdRequest(proxy, { path: '/clean' })).response.end();
  expect((await proxy.logged(2))[1]).toMatchObject({ url: '/clean', status: 200 });
});

test('control characters in a target are logged as printable text', async () => {
  const proxy = await proxyTo(echo);
  const target = '/\x9b2J\x1b[0m\x7f';
  expect((await proxy.send(target)).status).toBe(400);
  expect(await proxy.logged(1)).toMatchObject([{ url: target }]);
  expect(proxy.output.stdout).toMatch(/^[ -~]+\n$/);
});

test('--log none writes nothing', async () => {
  const proxy = await proxyTo(echo, ['--log', 'none']);
  await proxy.send(LEGACY);
  proxy.child.kill('SIGTERM');
  expect(await proxy.exited).toMatchObject({ status: 0, stdout: '' });
});

test('a stuck log reader costs lines, and holds up neither requests nor the exit', async () => {
  const proxy = await proxyTo((_, response) => response.end(), [...ADMIN, '--log', 'all']);
  proxy.child.stdout.pause();
  for (let count = 0; count < 40; count++) {
    expect((await proxy.send(`/${'a'.repeat(100_000)}`)).status).toBe(200);
  }
  expect((await proxy.admin('/metrics')).body).toMatch(/dropped_log_lines_total [1-9]/);
  proxy.child.kill('SIGTERM');
  await until(() => expect(proxy.child.exitCode).toBe(0));
});

test('with no reader of either output, it keeps serving and counts the lines', async () => {
  const proxy = await proxyTo(echo, ADMIN);
  proxy.child.stdout.destroy();
  proxy.child.stderr.destroy();
  for (let count = 0; count < 3; count++) expect((await proxy.send(LEGACY)).status).toBe(200);
  await until(async () =>
    expect((await proxy.admin('/metrics')).body).toContain('dropped_log_lines_total 3\n'),
  );
  proxy.child.kill('SIGTERM');
  expect((await proxy.exited).status).toBe(0);
});
