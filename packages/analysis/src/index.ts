export type { Change } from './link/changes.js';
export { declarationIn } from './link/declaration.js';
export type { Explanation } from './link/explain.js';
export { createJudge, type Judge } from './link/judge.js';
export { canBeOneUrl, whyNotOneUrl } from './link/one-url.js';
export type { Reading } from './link/readings.js';
export { hasSignOfGarbling } from './link/screen.js';
export { paramOf, withHost } from './link/selectors.js';
export { type AddedSettings, flagsOf } from './link/settings.js';
export { decodeLink } from './link/text.js';
export type { Verdict } from './link/verdict.js';
export { CHARSET_TITLES, FINDING_MEANINGS, nameOfRepair, REFUSAL_REASONS } from './link/wording.js';
export { groupBy } from './lists.js';
export type { Conversions } from './site/estimates.js';
export { LinkPool } from './site/link-pool.js';
export { isProbeUrl } from './site/probes.js';
export type { SectionSummary } from './site/summary.js';
export {
  mayHoldOldLink,
  type Proposal,
  type Ranking,
  Survey,
  type SurveySummary,
} from './site/survey.js';
