/**
 * The preload decides before any adapter inside the app can, so that adapter's options would be
 * ignored in silence. Requests are matched by URL, because a Fetch handler never sees Node's object.
 */

import { pathStartOf } from '../repair/layout.js';
import { warn } from './warn.js';

// On the global object, since the preload and a bundled app each have their own copy of this module.
const PRELOAD: unique symbol = Symbol.for('percent-u.preload');

interface State {
  lastUrl: string | undefined;
  hasWarned: boolean;
}

// Kept here too, since a lookup on the global object would add to the cost of every clean request.
let known: State | undefined;

function sharedState(): State {
  const shared = globalThis as { [PRELOAD]?: State };
  shared[PRELOAD] ??= { lastUrl: undefined, hasWarned: false };
  known = shared[PRELOAD];
  return known;
}

/** Notes the URL with which the app gets a request that the preload had a report for. */
export function notePreloaded(url: string): void {
  const state = known ?? sharedState();
  if (!state.hasWarned) state.lastUrl = url;
}

/** Warns, once in a process, if the preload has just handled a request for this URL. */
export function warnIfPreloaded(url: string): void {
  const state = known ?? sharedState();
  if (state.lastUrl !== undefined) warnIfSame(url, state);
}

function warnIfSame(url: string, state: State): void {
  if (url !== state.lastUrl && url.slice(pathStartOf(url)) !== state.lastUrl) return;
  state.lastUrl = undefined;
  state.hasWarned = true;
  warn(
    'percent-u/register handled a request before the adapter in this app saw it, so the ' +
      "adapter's options may not apply. Remove the preload (--import or --require, often in " +
      'NODE_OPTIONS), or remove the adapter and put its options in the file that PERCENT_U_CONFIG ' +
      "names, or call percentU(server, options) from 'percent-u/node', which replaces the preload.",
  );
}
