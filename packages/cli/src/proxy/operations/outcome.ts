import type { ServerResponse } from 'node:http';
import type { Action, Report } from '@percent-u/core';
import type { UpstreamFault } from '../problem.js';
import type { ProxyRequest } from '../request.js';

/** What became of a request, for the log and the metrics. */
export interface Outcome {
  readonly client: string;
  /** The method and the URL may be unknown for a request that could not be parsed. */
  readonly method?: string | undefined;
  readonly url?: string | undefined;
  /** `undefined` if the client left before there was one. */
  readonly status: number | undefined;
  readonly durationMs: number;
  readonly action?: Action | undefined;
  readonly report?: Report | undefined;
  /** Why the request was refused. */
  readonly code?: string | undefined;
  readonly upstreamError?: UpstreamFault | undefined;
  readonly cause?: string | undefined;
}

export function outcomeOf(request: ProxyRequest, response: ServerResponse): Outcome {
  const { action, percentU: report, problem, upstreamError } = request;
  // A refusal with no error in its report is that of `--mode reject`.
  const refusal = action === 'reject' ? (report?.error?.code ?? 'legacy-encoding') : undefined;
  return {
    client: request.clientAddress,
    method: request.method,
    url: report?.original ?? request.url,
    status: response.headersSent ? response.statusCode : request.rawStatus,
    durationMs: performance.now() - request.startedAt,
    action,
    report,
    code: problem?.code ?? refusal,
    upstreamError: upstreamError?.fault,
    cause: upstreamError?.cause ?? problem?.cause ?? problem?.detail,
  };
}
