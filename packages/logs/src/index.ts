export { bytesOfTarget, percentEncoded } from './raw-bytes.js';
export { LogReader, type LogSummary } from './reader.js';
export { hasFailed, hostOfRequest, type LoggedRequest } from './request.js';
