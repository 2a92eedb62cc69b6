/** Builds each `@percent-u/NAME` that has `files` into a `dist` of its own. The rest are only bundled. */

import { basename } from 'node:path';
import { bundle } from './bundle.js';
import { PACKAGES, sourcesOf } from './workspace.js';

export default PACKAGES.filter((one) => one.files).flatMap((one) =>
  bundle(one, Object.fromEntries(sourcesOf(one).map(([, file]) => [basename(file, '.ts'), file]))),
);
