/** What an adapter needs to carry out a plan. It is no public API, and `percent-u` does not export it. */

export type { AdapterOptions } from './options/adapter-options.js';
export { describe } from './options/check.js';
export { type Answer, answerTo, answerWithProblem } from './policy/answer.js';
export { type Adapter, type Circumstances, LEGACY_CHANNEL } from './policy/context.js';
export { type Fallback, hasDecodablePath, headersKeptFrom } from './policy/fallback.js';
export type { DecideForm } from './policy/form.js';
export { FormBody } from './policy/form-body.js';
export { locationOf } from './policy/location.js';
export { createPolicy, type Plan, type Policy } from './policy/policy.js';
export { handOver, type InboundRequest } from './policy/record.js';
export { PRELOADED, warnIfPreloaded, warnOfEarlierReader } from './policy/warn.js';
export {
  layoutOfUrl,
  type Part,
  partsOf,
  pathStartOf,
  replaceParts,
  withQuestionMark,
} from './text/layout.js';
export { escapeUnit } from './text/quote.js';
