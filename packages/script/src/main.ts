/** Runs in a page, and replaces the page's address with its repair. */

import { type Configuration, withCharsets } from '@percent-u/config/internal';
import { compileOptions, inspect, locationOf, modeOf } from '@percent-u/core/for-tools';
import { mayLeaveFor } from './loop-guard.js';

/** The command has checked it, and passes it to the function that it writes around this code. */
declare const CONFIGURATION: Configuration;

/** The absolute URL to go to, since a relative one would follow the page's `<base>`. */
function repairOf({ protocol, origin, href }: Location): string | undefined {
  if (protocol !== 'http:' && protocol !== 'https:') return undefined;
  const [url = ''] = href.split('#', 1);
  const options = compileOptions(withCharsets(CONFIGURATION));
  const report = inspect(url, options);
  if (report === undefined || report.error || report.url === url) return undefined;
  const mode = modeOf(report, options);
  if (mode === 'report' || mode === 'reject') return undefined;
  return origin + locationOf(report.url, '') + href.slice(url.length);
}

const target = repairOf(location);
if (target !== undefined && mayLeaveFor(target)) location.replace(target);
