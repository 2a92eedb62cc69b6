/** `percent-u redirects`. A part can be run alone: `node test/dist/bench/redirects/main.js maps`. */

import { measureAccuracy } from './accuracy.js';
import { measureMaps } from './maps.js';
import { measureLinks, measurePages } from './size.js';

// Memory comes first: on Linux, a child's peak starts from that of its parent.
const PARTS = {
  pages: measurePages,
  links: measureLinks,
  accuracy: measureAccuracy,
  maps: measureMaps,
};

const chosen = process.argv.slice(2);
for (const [name, run] of Object.entries(PARTS)) {
  if (chosen.length === 0 || chosen.includes(name)) await run();
}
process.exit();
