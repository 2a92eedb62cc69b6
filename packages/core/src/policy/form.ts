import { PercentUError } from '../error.js';
import type { AdapterOptions, Mode } from '../options/adapter-options.js';
import type { Settings } from '../options/settings.js';
import { inspectForm } from '../repair/inspect.js';
import type { Report } from '../report.js';
import type { Callbacks } from './callbacks.js';
import { bytesOfText, MAX_FORM_BYTES, textOfBytes } from './form-body.js';
import { charsetLabelOf, type HeaderOf, isPlainForm, labelledUtf8 } from './form-headers.js';
import { FORM_DECISIONS, type InboundRequest, isDecided, noteDecision, urlsOf } from './inbound.js';

/** A body cannot be redirected. `headers` are those that change with it. */
export type FormDecision =
  | { readonly action: 'pass' }
  | { readonly action: 'reject'; readonly error: Error }
  | {
      readonly action: 'rewrite';
      readonly body: Uint8Array<ArrayBuffer>;
      readonly headers: Readonly<Record<string, string>>;
    };

/** Takes the whole body, or `undefined` if it turned out to be too large. It never throws. */
export type DecideForm = (body: Uint8Array | undefined) => FormDecision;

/** Returns `undefined` if the request's body is not to be read. */
export type ExpectForm<Request> = (
  headerOf: HeaderOf,
  url: string,
  request: Request & InboundRequest,
) => DecideForm | undefined;

const PASS: FormDecision = { action: 'pass' };
const PERCENT_SIGN = 0x25;

export function createFormPolicy<Request>(
  { forms, hiddenAscii }: AdapterOptions<Request>,
  settings: Settings,
  callbacks: Callbacks<Request>,
): ExpectForm<Request> | undefined {
  if (!forms) return undefined;

  function choose(found: Report, mode: Mode | Error, headerOf: HeaderOf): FormDecision {
    if (mode instanceof Error) return { action: 'reject', error: mode };
    if (mode === 'report') return PASS;
    if (found.error) return { action: 'reject', error: found.error };
    if (found.url === found.original) return PASS;
    if (mode === 'reject') return refuse(IN_REJECT_MODE);
    // A filter in front has not seen that text, and no redirect can show it.
    if (found.findings.includes('hidden-ascii') && hiddenAscii !== 'rewrite') {
      return refuse(HIDES_ASCII);
    }
    const body = bytesOfText(found.url);
    const headers = {
      'content-type': labelledUtf8(headerOf('content-type') as string),
      ...(headerOf('content-length') && { 'content-length': String(body.length) }),
    };
    return { action: 'rewrite', body, headers };
  }

  return (headerOf, url, request) => {
    if (!isPlainForm(headerOf) || isDecided(request, FORM_DECISIONS, callbacks)) return undefined;
    const urls = urlsOf(request, url);

    const decide: DecideForm = (body) => {
      const label = charsetLabelOf(headerOf('content-type') as string);
      const found = body ? inspectBody(body, urls.original, label, settings) : tooLarge();
      if (found === undefined) return PASS;
      const report: Report = { ...found, ...urls, source: 'form' };
      // The app keeps its own limits, so a form is never refused for its size.
      const decision =
        report.error?.code === 'too-long'
          ? PASS
          : choose(found, callbacks.modeFor(report, request), headerOf);
      callbacks.notify(report, decision.action, request);
      noteDecision(request, FORM_DECISIONS, callbacks, decision.action);
      return decision;
    };

    const length = Number(headerOf('content-length') ?? Number.NaN);
    if (length > MAX_FORM_BYTES) decide(undefined);
    return length === 0 || length > MAX_FORM_BYTES ? undefined : decide;
  };
}

function inspectBody(
  body: Uint8Array,
  path: string,
  label: string | undefined,
  settings: Settings,
): Report | undefined {
  if (!body.includes(PERCENT_SIGN)) return undefined;
  return inspectForm(textOfBytes(body), { path, label }, settings);
}

function tooLarge(): Report {
  const message = 'The form is larger than 1 MiB, so it was passed on without being checked.';
  return { original: '', url: '', findings: [], error: new PercentUError('too-long', message) };
}

const IN_REJECT_MODE =
  'The form has %uHHHH escapes or another legacy encoding. Send it percent-encoded as UTF-8, ' +
  "as encodeURIComponent() writes it, or have the server use mode 'rewrite'.";

const HIDES_ASCII =
  'The form has escapes that hide ASCII characters, as %u003C hides the less-than sign. Send it ' +
  "percent-encoded as UTF-8, as encodeURIComponent() writes it, or have the server set hiddenAscii: 'rewrite'.";

function refuse(message: string): FormDecision {
  return { action: 'reject', error: new PercentUError('legacy-encoding', message) };
}
