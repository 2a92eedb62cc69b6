/** The baseline: `readline` in its fastest form. It counts the lines, and parses them if they are JSON. */

import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';

const [path = '', format] = process.argv.slice(2);

let count = 0;
createInterface({ input: createReadStream(path), crlfDelay: Infinity })
  .on('line', format === 'json-lines' ? (line) => JSON.parse(line) && count++ : () => count++)
  .on('close', () => console.log(count));
