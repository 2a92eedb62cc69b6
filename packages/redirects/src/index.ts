export { isListed, mapEntriesOf, type OldLink, OldLinks } from './links.js';
export { csvList, jsonList } from './lists.js';
export { type MapFormat, redirectMap } from './maps/index.js';
export { readPages } from './pages/read-pages.js';
export { type ProofOptions, proveAll } from './proof/prove-all.js';
export { Repairs } from './repairs.js';
export { siteAddressFrom } from './site/address.js';
export { LiveSite, type SiteOptions } from './site/live-site.js';
export { harmLines, summaryLines, totalsOf } from './summary.js';
