import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { measureAllocation } from './allocation.js';
import { measureForms } from './forms.js';
import { measureScaling } from './scaling.js';
import { RACES } from './speed.js';

const PARTS: Readonly<Record<string, () => void | Promise<void>>> = {
  ...RACES,
  allocation: measureAllocation,
  scaling: measureScaling,
  forms: measureForms,
};

const part = PARTS[process.argv[2] ?? ''];
if (part) {
  await part();
} else {
  // A process each, or what V8 learnt in one part would tune the code of the next.
  for (const name of Object.keys(PARTS)) {
    execFileSync(process.execPath, [fileURLToPath(import.meta.url), name], { stdio: 'inherit' });
  }
}
