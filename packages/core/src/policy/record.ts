/**
 * A request can meet several adapters. Its URL, its cookies and its form are each decided once by
 * every adapter, and repaired by one at most.
 */

import type { Report } from '../report.js';

// A registered symbol, so that the ESM and CommonJS builds see each other's work.
const RECORD: unique symbol = Symbol.for('percent-u.record');

type Subject = 'url' | 'cookies' | 'form';

interface RecordEntry {
  readonly subject: Subject;
  readonly by: object;
  readonly isRepaired: boolean;
}

export interface InboundRequest {
  percentU?: Report | undefined;
  [RECORD]?: RecordEntry[];
}

export function isDecided(request: InboundRequest, subject: Subject, by: object): boolean {
  const settles = (entry: RecordEntry): boolean => entry.by === by || entry.isRepaired;
  return request[RECORD]?.some((entry) => entry.subject === subject && settles(entry)) ?? false;
}

export function noteDecision(request: InboundRequest, entry: RecordEntry): void {
  request[RECORD] = [...(request[RECORD] ?? []), entry];
}

/** Gives the report and the decisions to another object that stands for the same request. */
export function handOver(from: InboundRequest, to: InboundRequest): void {
  if (from.percentU) to.percentU = from.percentU;
  if (from[RECORD]) to[RECORD] = from[RECORD];
}
