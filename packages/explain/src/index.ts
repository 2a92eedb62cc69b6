export type { Change } from './changes.js';
export { createExplainer, type Explanation, type Verdict } from './explain.js';
export { codeOf, flagsOf, type Settings } from './settings.js';
export type { Suggestion } from './suggestions.js';
