import { once } from 'node:events';
import { connect } from 'node:http2';
import { text } from 'node:stream/consumers';
import { endWith, HOST, responseOf } from './http.js';

/** As `send`, over cleartext HTTP/2. */
export async function sendHttp2(port, target, { method = 'GET', headers = {}, body } = {}) {
  const session = connect(`http://${HOST}:${port}`);
  try {
    // An extended CONNECT may be sent only once the server has allowed it.
    await once(session, 'remoteSettings');
    const stream = session.request({ ':path': target, ':method': method, ...headers });
    if (!stream.writableEnded) endWith(stream, body);
    const [received] = await once(stream, 'response');
    return responseOf(received[':status'], received, await text(stream));
  } finally {
    session.destroy();
  }
}
