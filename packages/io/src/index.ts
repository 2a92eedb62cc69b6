export { type CountRow, counted, grouped, percentage, table } from './counts.js';
export { causeOf, Failure, printError, USAGE_STATUS } from './failure.js';
export { batchesOf, LONG_LINE } from './input/batches.js';
export { type Chunks, decode, decodeStream, peek } from './input/chunks.js';
export { Input, STANDARD_INPUT } from './input/input.js';
export { ClosedPipe, isOutput, statsOf, writeErrors, writeOutput, writePieces } from './output.js';
export { clearProgress, withProgress } from './progress.js';
export { clip, forShell, forTerminal, keep, terminalLine } from './text.js';
export { parseUrlFlag } from './url-flag.js';
