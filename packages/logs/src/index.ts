export { BlindSpots } from './blind-spots.js';
export { readCommonLine } from './common.js';
export { Log } from './log.js';
export { isPlainLine } from './plain-line.js';
export { bytesOfTarget, percentEncoded } from './raw-bytes.js';
export { LogReader, type LogSummary } from './reader.js';
export { hostOfRequest, type LoggedRequest } from './request.js';
