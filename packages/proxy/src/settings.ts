/** A certificate chain and its private key, in PEM format. */
export interface Credentials {
  readonly cert: string;
  readonly key: string;
}

/** docs/proxy.md explains each under its flag. Times are in milliseconds. */
export interface ProxySettings {
  readonly upstream: URL;
  /** The only certificates to trust for an HTTPS upstream, in PEM format. */
  readonly upstreamCa?: string | undefined;
  /** With these, the proxy serves HTTPS. */
  readonly credentials?: Credentials | undefined;
  readonly forwarded: 'auto' | 'replace' | 'append' | 'keep';
  readonly originalHeader?: boolean;
  readonly clientTimeout: number;
  readonly keepAliveTimeout: number;
  readonly connectTimeout: number;
  readonly upstreamTimeout: number;
  readonly upstreamBodyTimeout: number;
  readonly upstreamKeepAlive: number;
}
