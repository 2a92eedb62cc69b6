import { forTerminal } from '../../terminal.js';
import { type ContentEvent, splitTarget } from '../request.js';
import type { ProxyFlags } from '../settings/flags.js';
import type { Outcome } from './outcome.js';
import type { Output } from './output.js';

/** Returns the function that writes a line for a finished request, if `--log` asks for one. */
export function createLog(
  { log, logQueryValues }: ProxyFlags,
  output: Output,
): (outcome: Outcome) => void {
  const show = (url: string): string => {
    const { originForm } = splitTarget(url);
    return logQueryValues ? originForm : withoutValues(originForm);
  };

  return (outcome) => {
    const { url, report, form, cookies, code, upstreamError } = outcome;
    const isNotable = report || form || cookies || code || upstreamError;
    if (log === 'none' || (log === 'legacy' && !isNotable)) return;

    const entry = {
      time: new Date().toISOString(),
      client: outcome.client,
      method: outcome.method,
      url: url && show(url),
      status: outcome.status,
      durationMs: Math.round(outcome.durationMs),
      action: outcome.action,
      findings: report?.findings,
      charsets: report?.charsets,
      repaired: report && report.url !== report.original ? show(report.url) : undefined,
      form: form && summaryOf(form),
      cookies: cookies?.map(summaryOf),
      code,
      upstreamError,
      cause: outcome.cause,
    };
    // JSON leaves C1 and bidirectional controls as they are; spelled out, they are still JSON.
    output.write(`${forTerminal(JSON.stringify(entry))}\n`);
  };
}

/** Forms and cookies hold passwords and sessions, so their content is never logged. */
function summaryOf({ report, action }: ContentEvent): object {
  const { cookie, findings, charsets, error } = report;
  return { name: cookie, action, findings, charsets, code: error?.code };
}

/** Keeps `name=` of each pair. A piece with no `=` may be a token, so it goes whole. */
function withoutValues(target: string): string {
  const [url = ''] = target.split('#', 1);
  const queryStart = url.indexOf('?') + 1;
  if (queryStart === 0) return url;
  const pairs = url.slice(queryStart).split('&');
  return (
    url.slice(0, queryStart) + pairs.map((pair) => pair.slice(0, pair.indexOf('=') + 1)).join('&')
  );
}
