import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { connect } from 'node:tls';
import { expect, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { HOST, listen } from '../support/http.js';
import { scratchFolder } from '../support/programs.js';
import { makeCertificate } from '../support/tls.js';
import { dial, echo, LEGACY, proxyTo, REPAIRED, runProxy, startProxy } from './support.js';

function save({ cert, key }, folder = scratchFolder()) {
  const [certFile, keyFile] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
  writeFileSync(certFile, cert);
  if (key) writeFileSync(keyFile, key);
  return { folder, certFile, flags: ['--tls-cert', certFile, '--tls-key', keyFile] };
}

test('it ends TLS, and SIGHUP takes a new certificate but not a bad one', async () => {
  const [first, second] = [await makeCertificate('first'), await makeCertificate('second')];
  const { folder, flags } = save(first);
  const proxy = await proxyTo(echo, flags);
  const sendTrusting = ({ cert }) =>
    proxy.send(LEGACY, { socket: connect({ host: HOST, port: proxy.port, ca: cert }) });

  expect(proxy.output.stderr).toBe(`listening on https://${HOST}:${proxy.port}\n`);
  await dial(proxy.port, 'GET / HTTP/1.1\r\n\r\n').ended;
  expect((await sendTrusting(first)).json).toMatchObject({
    url: REPAIRED,
    headers: { 'x-forwarded-proto': 'https' },
  });

  save({ cert: second.cert, key: first.key }, folder);
  proxy.child.kill('SIGHUP');
  await proxy.printed(/is not the key .* keeping the old certificate\n/);
  expect((await sendTrusting(first)).status).toBe(200);

  save(second, folder);
  proxy.child.kill('SIGHUP');
  await proxy.printed(/reloaded the certificate\n/);
  expect((await sendTrusting(second)).status).toBe(200);
});

const otherKindOfKey = generateKeyPairSync('ed25519').privateKey.export({
  type: 'pkcs8',
  format: 'pem',
});

test.each([
  [{ key: undefined }, /--tls-key: cannot read \S+: no such file or directory/],
  [{ cert: '' }, /--tls-cert: \S+ holds no certificate in PEM format/],
  [{ key: otherKindOfKey }, /--tls-key: \S+ is not the key of the certificate in \S+/],
])('bad TLS files are one line: %#', async (change, cause) => {
  const { flags } = save({ ...(await makeCertificate()), ...change });
  const { status, stderr } = await runProxy(['--upstream', `http://${HOST}:9`, ...flags]).exited;
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`^percent-u: ${cause.source}\n$`));
});

test.each([
  ['localhost', 'localhost'],
  [HOST, false],
])('an HTTPS upstream at %s gets its own SNI, whatever the Host', async (name, servername) => {
  const certificate = await makeCertificate();
  const upstream = createServer(certificate, echo);
  upstream.keepAliveTimeout = 0;
  const names = [];
  upstream.on('secureConnection', (socket) => names.push(socket.servername));
  const flags = ['--upstream-ca', save(certificate).certFile, '--upstream-keep-alive', '60'];
  const proxy = await startProxy(`https://${name}:${await listen(upstream)}`, flags);

  for (let site = 0; site < 8; site++) {
    const host = `site-${site}.test`;
    expect((await proxy.send('/', { headers: { host } })).json.headers.host).toBe(host);
  }
  expect(names).toEqual([servername]);
});

test('a new connection to an HTTPS upstream resumes the session', async () => {
  const certificate = await makeCertificate();
  const upstream = createServer(certificate, ({ socket }, response) =>
    response.end(String(socket.isSessionReused())),
  );
  const flags = ['--upstream-ca', save(certificate).certFile, '--upstream-keep-alive', '0'];
  const proxy = await startProxy(`https://localhost:${await listen(upstream)}`, flags);
  expect([(await proxy.send('/')).body, (await proxy.send('/')).body]).toEqual(['false', 'true']);
});

test('an HTTPS upstream that is not trusted gives 502', async () => {
  const port = await listen(createServer(await makeCertificate(), echo));
  const proxy = await startProxy(`https://${HOST}:${port}`);
  expect((await proxy.send('/')).status).toBe(502);
  expect((await proxy.logged(1))[0].cause).toMatch(/self.signed/);
});

test('a WebSocket passes with TLS on both sides', async () => {
  const certificate = await makeCertificate();
  const { certFile, flags } = save(certificate);
  const server = createServer(certificate);
  new WebSocketServer({ server }).on('connection', (peer, { url }) => peer.send(url));
  const upstream = `https://${HOST}:${await listen(server)}`;
  const { port } = await startProxy(upstream, [...flags, '--upstream-ca', certFile]);

  const client = new WebSocket(`wss://${HOST}:${port}${LEGACY}`, { ca: certificate.cert });
  expect(String((await once(client, 'message'))[0])).toBe(REPAIRED);
  client.close();
  await once(client, 'close');
});
