/** What an adapter needs to carry out a plan. It is no public API, and `percent-u` does not export it. */

export type { AdapterOptions } from './options/adapter-options.js';
export { describe } from './options/check.js';
export { type Adapter, LEGACY_CHANNEL } from './policy/adapter.js';
export { type Answer, answerTo, answerToError, answerWithProblem } from './policy/answer.js';
export { repairDerived } from './policy/derived.js';
export { type Fallback, hasDecodablePath, headersKeptFrom } from './policy/fallback.js';
export type { DecideForm } from './policy/form.js';
export { FormBody } from './policy/form-body.js';
export { locationOf } from './policy/location.js';
export { planRequest, type RequestPlan } from './policy/plan.js';
export { createPolicy, type Policy } from './policy/policy.js';
export { notePreloaded, warnIfPreloaded } from './policy/preload.js';
export { handOver, hasDecisions, type InboundRequest } from './policy/record.js';
export { warnOfEarlierReader } from './policy/warn.js';
export { layoutOfUrl, pathStartOf, replaceParts } from './repair/layout.js';
export { escapeUnit } from './text/quote.js';
