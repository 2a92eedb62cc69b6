import { createPolicy, planRequest } from '../../src/for-adapters.js';

/** The simplest stack: a request is `{ method, headers }`. */
const ADAPTER = {
  methodOf: ({ method = 'GET' }) => method,
  headerOf: ({ headers }, name) => headers?.[name],
  headersOf: ({ headers = {} }) => Object.entries(headers),
  hostOf: ({ headers }) => headers?.host,
};

export const policyOf = (options, adapter) => createPolicy(options, { ...ADAPTER, ...adapter });

/** The plan for one request, and the events that `onLegacy` has had so far. */
export function planOf(url, options, { cannotRedirect, adapter, ...request } = {}) {
  const events = [];
  const onLegacy = ({ action, report }) => events.push({ action, ...report });
  const policy = policyOf({ onLegacy, ...options }, adapter);
  return { ...planRequest(policy, request, url, cannotRedirect), events, request };
}

/** A plan in one word or number. */
export function gistOf({ action, status, error, rewrite, fallback }) {
  if (action === 'redirect') return status;
  if (action === 'reject') return error.code;
  if (fallback) return 'watch';
  return rewrite ? 'rewrite' : 'pass';
}
