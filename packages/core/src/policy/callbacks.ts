/** The app's `mode` and `onLegacy`, made safe to call. */

import {
  type Action,
  type AdapterOptions,
  type LegacyEvent,
  MODE_NAME,
  type Mode,
} from '../options/adapter-options.js';
import { describe } from '../options/check.js';
import type { Report } from '../report.js';
import { warn } from './warn.js';

export interface Callbacks<Request> {
  /** A failure is returned, wrapped so that it ends as a 500 and shows the client nothing. */
  modeFor(report: Report, request: Request): Mode | Error;
  notify(report: Report, action: Action, request: Request): void;
}

export function callbacksOf<Request>(options: AdapterOptions<Request>): Callbacks<Request> {
  const { mode = 'rewrite', onLegacy } = options;
  return {
    modeFor(report: Report, request: Request): Mode | Error {
      if (typeof mode !== 'function') return mode;
      try {
        return checkMode(mode(report, request));
      } catch (cause) {
        const outcome =
          report.source === 'cookie' ? 'the cookie was left as it came' : 'the request gets a 500';
        warn(`the mode function failed, so ${outcome}`, cause);
        return new Error('percent-u: the mode function failed', { cause });
      }
    },
    notify(report: Report, action: Action, request: Request): void {
      if (onLegacy) void callListener(onLegacy, { report, action, request });
    },
  };
}

function checkMode(mode: unknown): Mode {
  if (MODE_NAME.accepts(mode)) return mode as Mode;
  // An async function is a mistake that must not end the process as an unhandled rejection.
  Promise.resolve(mode).catch(() => {});
  throw new TypeError(`It must return ${MODE_NAME.takes} synchronously; got ${describe(mode)}`);
}

async function callListener<Request>(
  onLegacy: (event: LegacyEvent<Request>) => unknown,
  event: LegacyEvent<Request>,
): Promise<void> {
  try {
    await onLegacy(event);
  } catch (cause) {
    warn('onLegacy failed, and the request went on', cause);
  }
}
