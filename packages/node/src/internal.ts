/** What the proxy and the preload need. The all-in-one package does not export this entry. */

export { createRequestHook } from './request.js';
export { createPreload } from './server.js';
