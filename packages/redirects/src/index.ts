export { csvList, jsonList } from './formats/lists.js';
export { type LoggedLink, OldLinks } from './links.js';
export { mapEntriesOf } from './map-entries.js';
export { type MapFormat, redirectMap } from './maps/index.js';
export { askSite } from './proof/ask-site.js';
export type { Manners } from './proof/client.js';
export { siteFrom } from './proof/site.js';
export { Repairs } from './repairs.js';
export { harmLines, summaryLines, type Totals, totalsOf } from './summary.js';
