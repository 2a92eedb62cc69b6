/** What the other workspace packages need. The all-in-one package does not export this entry. */

export { NODE_ADAPTER } from './adapter.js';
export { onClose, watchResponse } from './fallback.js';
export {
  clientOf,
  createLog,
  followRequest,
  type LogEntry,
  type LogSettings,
  noteEvent,
  startEntry,
} from './log.js';
export { createRequestHook, finishPlan, repairHead } from './pipeline.js';
export { createPreload } from './server.js';
