export { type Answer, answerTo, answerToError, answerWithProblem } from './answer.js';
export { repairDerived } from './derived.js';
export type { DecideForm } from './form.js';
export { FormBody } from './form-body.js';
export {
  decideInbound,
  factsOfMessage,
  handOver,
  hasDecisions,
  type InboundRequest,
} from './inbound.js';
export { createPolicy, type Decision, type Policy, type RequestFacts } from './policy.js';
export { notePreloaded, warnIfPreloaded } from './preload.js';
export { warnOfEarlierReader } from './warn.js';
