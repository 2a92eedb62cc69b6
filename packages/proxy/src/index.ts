export { createAdmin, Metrics } from './metrics.js';
export { ReverseProxy } from './proxy.js';
export type { Credentials, ProxySettings } from './settings.js';
