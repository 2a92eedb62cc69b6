import type { Mode } from '../options/adapter-options.js';
import { legacyEncodingError } from '../repair/refusals.js';
import type { Report } from '../report.js';
import { stringOfUnits } from '../text/units.js';
import type { Refusal } from './answer.js';
import { modeFor, notify } from './callbacks.js';
import { type Context, type Urls, withoutOptIns } from './context.js';
import { bytesOfRepair, MAX_FORM_BYTES } from './form-body.js';
import {
  charsetLabelOf,
  type HeaderChanges,
  type HeaderOf,
  headersForUtf8,
  isPlainForm,
} from './form-headers.js';
import { type FormRepair, repairForm } from './form-repair.js';
import { isDecided, noteDecision } from './record.js';

/** A body cannot be redirected. */
type FormDecision =
  | { readonly action: 'pass' }
  | Refusal
  | {
      readonly action: 'rewrite';
      readonly body: Uint8Array<ArrayBuffer>;
      readonly headers: HeaderChanges;
    };

/** Takes the whole body, or `undefined` if it turned out to be too large. It never throws. */
export type DecideForm = (body: Uint8Array | undefined) => FormDecision;

const PASS: FormDecision = { action: 'pass' };

/** Returns `undefined` if the request's body is not to be read. */
export function expectForm<Request>(context: Context<Request>, urls: Urls): DecideForm | undefined {
  const { setup, request } = context;
  const headerOf: HeaderOf = (name) => setup.adapter.headerOf(request, name);
  if (!isPlainForm(headerOf) || isDecided(request, 'form', setup)) return undefined;
  // The body of a CONNECT is a tunnel.
  if (setup.adapter.methodOf(request) === 'CONNECT') return undefined;
  const label = charsetLabelOf(headerOf('content-type') as string);

  function choose({ found, isOnlyLabel }: FormRepair, mode: Mode | Error): FormDecision {
    if (mode instanceof Error) return { action: 'reject', error: mode };
    if (mode === 'report' || mode === 'fallback') return PASS;
    if (found.error) return { action: 'reject', error: found.error };
    if (found.url === found.original && !isOnlyLabel) return PASS;
    if (mode === 'reject') return isOnlyLabel ? PASS : refuse(HAS_OLD_ENCODING);
    // A filter in front has not seen that text, and no redirect can show it.
    if (found.findings.includes('hidden-ascii') && setup.given.hiddenAscii !== 'rewrite') {
      return refuse(HIDES_ASCII);
    }
    const body = bytesOfRepair(found.original, found.url);
    const headers = headersForUtf8(headerOf, isOnlyLabel ? undefined : body.length);
    return { action: 'rewrite', body, headers };
  }

  const decide: DecideForm = (body) => {
    const text = body && stringOfUnits(body);
    const repairByDefault = (): FormRepair | undefined =>
      repairForm(text, label, withoutOptIns(context, urls));
    // In auto mode the other options only add to the report, which is not worth a second repair.
    const isAlwaysAuto = context.settings.mode === 'auto';
    const byDefault = isAlwaysAuto ? repairByDefault() : undefined;
    const first = byDefault ?? repairForm(text, label, context);
    if (first === undefined) return PASS;
    const reportOn = ({ found }: FormRepair): Report => ({ ...found, ...urls, source: 'form' });
    // The app keeps its own limits, so a form is never refused for its size.
    const isTooLong = first.found.error?.code === 'too-long';
    const mode = isTooLong ? 'report' : modeFor(context, reportOn(first));
    const repair = mode === 'auto' ? (isAlwaysAuto ? byDefault : repairByDefault()) : first;
    const decision = repair ? choose(repair, mode) : PASS;
    const { action } = decision;
    notify(context, reportOn(repair ?? first), action);
    noteDecision(request, { subject: 'form', by: setup, isRepaired: action === 'rewrite' });
    return decision;
  };

  if (Number(headerOf('content-length')) > MAX_FORM_BYTES) {
    decide(undefined);
    return undefined;
  }
  return headerOf('content-length') === '0' && label === undefined ? undefined : decide;
}

const HAS_OLD_ENCODING = 'The form has %uHHHH escapes or another legacy encoding.';
const HIDES_ASCII =
  'The form has escapes that hide ASCII characters, as %u003C hides the less-than sign.';

function refuse(problem: string): FormDecision {
  return { action: 'reject', error: legacyEncodingError(problem) };
}
