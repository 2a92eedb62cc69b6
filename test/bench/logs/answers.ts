import { deepStrictEqual, ok } from 'node:assert';
import { COMMAND } from '../servers.js';
import { measure } from './measure.js';
import { lineAt, type Workload } from './workload.js';

const LINES = 10_000;

export function checkScanOutput(json: string, { lines, legacyEvery, inCharsets }: Workload): void {
  const { requests, legacy, repaired, notUtf8, unparsed } = JSON.parse(json);
  const due = Math.ceil(lines / legacyEvery);
  const escaped = inCharsets ? 0 : due;
  deepStrictEqual(
    { requests, legacy, repaired, notUtf8, unparsed },
    { requests: lines, legacy: escaped, repaired: escaped, notUtf8: due - escaped, unparsed: 0 },
  );
}

/** Throws unless both commands get both mixes of traffic right. */
export async function checkAnswers(): Promise<void> {
  for (const legacyEvery of [100, 1]) {
    const log: Workload = { format: 'log', lines: LINES, legacyEvery };
    const scanned = await measure([COMMAND, 'scan', '--json'], { input: log, keepOutput: true });
    checkScanOutput(scanned.output, log);

    const list: Workload = { ...log, format: 'list' };
    const fixed = await measure([COMMAND, 'fix'], { input: list, keepOutput: true });
    const lines = Array.from({ length: LINES }, (_, at) => lineAt(at, list, encodeURIComponent));
    ok(fixed.output === lines.join(''), 'fix wrote a wrong list');
  }
}
