export { type Answer, answerTo, answerWithProblem } from './answer.js';
export { repairDerived } from './derived.js';
export { decideInbound, factsOfMessage, handOver, type InboundRequest } from './inbound.js';
export { createPolicy, type Decision, type Policy, type RequestFacts } from './policy.js';
export { notePreloaded, warnIfPreloaded } from './preload.js';
