import { createPrivateKey, X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createSecureContext } from 'node:tls';
import { causeOf, Failure, USAGE_STATUS } from '@percent-u/io';
import type { Credentials } from '@percent-u/proxy';
import type { ProxyFlags } from './flags.js';

/** Reads and checks the certificate and its key; `undefined` if the proxy serves plain HTTP. */
export function readCredentials({ tlsCert, tlsKey }: ProxyFlags): Credentials | undefined {
  if (tlsCert === undefined && tlsKey === undefined) return undefined;
  if (tlsKey === undefined) throw new Failure('--tls-cert needs --tls-key', USAGE_STATUS);
  if (tlsCert === undefined) throw new Failure('--tls-key needs --tls-cert', USAGE_STATUS);

  const [cert, leaf] = readCertificates('--tls-cert', tlsCert);
  const [key, privateKey] = readPem('--tls-key', tlsKey, 'unencrypted key', createPrivateKey);
  // OpenSSL alone would take an RSA key beside an EC certificate, and fail every handshake.
  if (!leaf.checkPrivateKey(privateKey)) {
    throw new Failure(`--tls-key: ${tlsKey} is not the key of the certificate in ${tlsCert}`);
  }
  try {
    createSecureContext({ cert, key });
  } catch (error) {
    throw new Failure(`--tls-cert: cannot use ${tlsCert}: ${causeOf(error)}`);
  }
  return { cert, key };
}

export function readUpstreamCa({ upstreamCa }: ProxyFlags, upstream: URL): string | undefined {
  if (upstreamCa === undefined) return undefined;
  if (upstream.protocol !== 'https:') {
    throw new Failure('--upstream-ca needs an https:// URL in --upstream', USAGE_STATUS);
  }
  return readCertificates('--upstream-ca', upstreamCa)[0];
}

function readCertificates(flag: string, file: string): [pem: string, first: X509Certificate] {
  return readPem(flag, file, 'certificate', (pem) => new X509Certificate(pem));
}

function readPem<Parsed>(
  flag: string,
  file: string,
  content: string,
  parse: (pem: string) => Parsed,
): [pem: string, parsed: Parsed] {
  let pem: string;
  try {
    pem = readFileSync(file, 'utf8');
  } catch (error) {
    throw new Failure(`${flag}: cannot read ${file}: ${causeOf(error)}`);
  }
  try {
    return [pem, parse(pem)];
  } catch {
    throw new Failure(`${flag}: ${file} holds no ${content} in PEM format`);
  }
}
