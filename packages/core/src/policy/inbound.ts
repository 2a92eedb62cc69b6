import type { Report } from '../report.js';
import type { Decision, Policy, RequestFacts } from './policy.js';

// A registered symbol, so that the ESM and CommonJS builds see each other's work.
const DECISIONS: unique symbol = Symbol.for('percent-u.decisions');

/** A request that lives through routing, and so can meet more than one adapter. */
export interface InboundRequest {
  percentU?: Report | undefined;
  [DECISIONS]?: Map<unknown, Decision>;
}

/**
 * Decides for an inbound request, and leaves the report at `request.percentU`. A request is decided
 * once by each adapter and repaired by one at most, and the first report stays.
 */
export function decideInbound<Request extends InboundRequest>(
  policy: Policy<Request>,
  url: string,
  request: Request,
  factsOf: (request: Request) => RequestFacts,
): Decision | undefined {
  const report = policy.inspect(url);
  if (report === undefined) return undefined;

  const earlier = request[DECISIONS] ?? new Map<unknown, Decision>();
  for (const [decider, { action }] of earlier) {
    if (decider === policy || action === 'rewrite') return undefined;
  }
  const decision = policy.decide(report, request, factsOf(request));
  request.percentU ??= report;
  request[DECISIONS] = earlier.set(policy, decision);
  return decision;
}

/** Gives the report and the decisions to another object that stands for the same request. */
export function handOver(from: InboundRequest, to: InboundRequest): void {
  const decisions = from[DECISIONS];
  if (decisions === undefined) return;
  to.percentU = from.percentU;
  to[DECISIONS] = decisions;
}

/** The facts of a request with a plain object of lower-case headers, as Node's has. */
export function factsOfMessage(message: {
  readonly method?: string | undefined;
  readonly headers: object;
}): RequestFacts {
  return { method: message.method, hasHeader: (name) => name in message.headers };
}
