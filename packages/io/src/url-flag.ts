import { Failure, USAGE_STATUS } from './failure.js';

/**
 * The HTTP URL that a flag gives, unless `faultIn` finds more wrong with it. The message does not
 * repeat the URL, which may have a password in it.
 */
export function parseUrlFlag(
  flag: string,
  text: string | undefined,
  faultIn: (url: URL) => string | undefined,
): URL {
  const invalid = (fault: string): Failure =>
    new Failure(`${flag} ${fault}; it takes a URL like http://127.0.0.1:3000`, USAGE_STATUS);

  if (text === undefined) throw invalid('is required');
  if (!/^https?:\/\//i.test(text)) throw invalid('must start with http:// or https://');
  if (!URL.canParse(text)) throw invalid('is not a valid URL');
  const url = new URL(text);
  const fault = faultIn(url);
  if (fault) throw invalid(fault);
  return url;
}
