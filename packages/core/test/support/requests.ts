import { createPolicy } from '../../src/for-adapters.js';

/** The simplest stack: a request is `{ method, headers }`. */
const ADAPTER = {
  methodOf: ({ method = 'GET' }) => method,
  headerOf: ({ headers }, name) => headers?.[name],
  headersOf: ({ headers = {} }) => Object.entries(headers),
  hostOf: ({ headers }) => headers?.host,
};

export const policyOf = (options, adapter) => createPolicy(options, { ...ADAPTER, ...adapter });

export const planRequest = (policy, request, url, circumstances) =>
  policy.mayNeedRepair(request, url) ? policy.plan(request, url, circumstances) : undefined;

/** The plan for one request, and the events that `onLegacy` has had so far. */
export function planOf(url, options, { cannotRedirect, isLate, adapter, ...request } = {}) {
  const events = [];
  const onLegacy = ({ action, report }) => events.push({ action, ...report });
  const policy = policyOf({ onLegacy, ...options }, adapter);
  return { ...planRequest(policy, request, url, { cannotRedirect, isLate }), events, request };
}

/** A plan in one word or number. */
export function gistOf({ action, status, error, rewrite, fallback }) {
  if (action === 'redirect') return status;
  if (action === 'reject') return error.code;
  if (fallback) return rewrite ? 'rewrite and watch' : 'watch';
  return rewrite ? 'rewrite' : 'pass';
}

/** The report on a form, with the body that the app gets as its `url`. */
export function formReport(body, label, options) {
  const type = `application/x-www-form-urlencoded${label ? `; charset=${label}` : ''}`;
  const { decideForm, events } = planOf(
    '/',
    { ...options, forms: true },
    { headers: { 'content-type': type } },
  );
  const sent = Buffer.from(body, 'latin1');
  const url = Buffer.from(decideForm(sent).body ?? sent).toString('latin1');
  return events[0] && { url, findings: events[0].findings };
}
