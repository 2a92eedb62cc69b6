/** Builds each `@percent-u/NAME` into a `dist` of its own. */

import { basename } from 'node:path';
import { bundle } from './bundle.js';
import { PACKAGES, sourcesOf } from './workspace.js';

export default PACKAGES.flatMap((one) =>
  bundle(one, Object.fromEntries(sourcesOf(one).map(([, file]) => [basename(file, '.ts'), file]))),
);
