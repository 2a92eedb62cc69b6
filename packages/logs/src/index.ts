export { bytesOfTarget, percentEncoded } from './raw-bytes.js';
export { LogReader, type LogSummary, OWN_USER_AGENT } from './reader.js';
export { hasFailed, hostOfRequest, type LoggedRequest, targetOf, wasServed } from './request.js';
