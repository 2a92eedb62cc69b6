import type { ServerResponse } from 'node:http';
import type { Action, Report } from '@percent-u/core';
import type { UpstreamFault } from '../problem.js';
import type { ContentEvent, ProxyRequest } from '../request.js';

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
  readonly form?: ContentEvent | undefined;
  readonly cookies?: readonly ContentEvent[] | undefined;
  /** Why the request was refused. */
  readonly code?: string | undefined;
  readonly upstreamError?: UpstreamFault | undefined;
  readonly cause?: string | undefined;
}

export function outcomeOf(request: ProxyRequest, response: ServerResponse): Outcome {
  const { action, percentU: report, form, cookies, problem, upstreamError } = request;
  return {
    client: request.clientAddress,
    method: request.method,
    url: report?.original ?? request.url,
    status: response.headersSent ? response.statusCode : request.rawStatus,
    durationMs: performance.now() - request.startedAt,
    action,
    report,
    form,
    cookies,
    code: problem?.code ?? refusalOf(action, report) ?? refusalOf(form?.action, form?.report),
    upstreamError: upstreamError?.fault,
    cause: upstreamError?.cause ?? problem?.cause ?? problem?.detail,
  };
}

/** A refusal with no error in its report is that of `--mode reject`, or of a form that hides ASCII. */
function refusalOf(action: Action | undefined, report: Report | undefined): string | undefined {
  return action === 'reject' ? (report?.error?.code ?? 'legacy-encoding') : undefined;
}
