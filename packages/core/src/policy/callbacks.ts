/** The app's `mode` and `onLegacy`, made safe to call. */

import type { Action, AdapterOptions, LegacyEvent, Mode } from '../options/adapter-options.js';
import { describe } from '../options/check.js';
import { MODE_NAME } from '../options/schema.js';
import type { Report } from '../report.js';
import type { Context } from './context.js';
import { warn } from './warn.js';

/** A failure is returned, wrapped so that it ends as a 500 and shows the client nothing. */
export function modeFor<Request>(
  { settings, request }: Context<Request>,
  report: Report,
): Mode | Error {
  const { mode } = settings;
  if (typeof mode !== 'function') return mode;
  try {
    return checkMode(mode(report, request as never));
  } catch (cause) {
    const result =
      report.source === 'cookie' ? 'the cookie was left as it came' : 'the request gets a 500';
    warn(`the mode function failed, so ${result}`, cause);
    return new Error('The server could not decide how to read this request.', { cause });
  }
}

function checkMode(mode: unknown): Mode {
  if (MODE_NAME.accepts(mode)) return mode as Mode;
  // An async function is a mistake that must not end the process as an unhandled rejection.
  Promise.resolve(mode).catch(() => {});
  throw new TypeError(`It must return ${MODE_NAME.takes} synchronously; got ${describe(mode)}`);
}

export function notify<Request>(context: Context<Request>, report: Report, action: Action): void {
  const { given, adapter } = context.setup;
  const event = { report, action, request: context.request };
  const { onLegacy } = given;
  if (onLegacy && context.defer) context.defer(() => callListener(onLegacy, event));
  else if (onLegacy) void callListener(onLegacy, event);
  if (adapter.channel?.hasSubscribers) adapter.channel.publish(event);
}

async function callListener<Request>(
  onLegacy: NonNullable<AdapterOptions<Request>['onLegacy']>,
  event: LegacyEvent<Request>,
): Promise<void> {
  try {
    await onLegacy(event);
  } catch (cause) {
    warn('onLegacy failed, and the request went on', cause);
  }
}
