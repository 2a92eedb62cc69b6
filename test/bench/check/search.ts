/** The baseline: reads every file below a folder, and prints how many hold `%u`. */

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

function count(folder: string): number {
  let found = 0;
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) found += count(path);
    else if (readFileSync(path).includes('%u')) found++;
  }
  return found;
}

console.log(count(process.argv[2] as string));
