import { conformance } from '../adapters/conformance.js';
import { plainApp, senderTo } from '../adapters/plain-app.js';
import { inProcess } from './support.js';

conformance('percent-u proxy', {
  showsNoReport: 'the app is the upstream',
  serve: async (options) => senderTo((await inProcess(plainApp, options)).port),
});
