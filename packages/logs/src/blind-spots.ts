const WARNINGS = {
  iis:
    'IIS decodes a path before it serves it, so cs-uri-stem can hide %u paths: the count for ' +
    'paths may be too low, even zero. To count them, scan the log of a proxy in front of IIS.',
  caddy: unloggedPaths('Caddy'),
  traefik: unloggedPaths('Traefik'),
  'refused-without-url':
    'Some requests got status 400 and were logged with an empty URL. nginx leaves $request_uri ' +
    'and $uri empty when it refuses a %u path, so these may be old links. Log $request instead.',
  'no-queries':
    'The log seems to hold paths without their query strings, where most old links have their ' +
    'text. Log the whole URL, or name the field that holds it with --url-field.',
  'no-header':
    'Each line was read as one URL, but the lines seem to have a column of dates too. If the ' +
    'file is a table, add a header row that names the column of URLs "URL".',
  'blanked-values':
    "The proxy's log has had its query values removed, so old links in a query were not counted. " +
    'Run the proxy with --log all --log-query-values, and scan that log.',
  'findings-only':
    "The proxy's log seems to hold only requests with a finding. Links in a charset that the " +
    'proxy does not know yet have none. Run the proxy with --log all to include them.',
} as const;

type BlindSpot = keyof typeof WARNINGS;

function unloggedPaths(server: string): string {
  return (
    `${server} refuses a path with %u and does not log the request, so such links are missing ` +
    `here even if all of them are broken. To count them, scan the log of a server in front of ` +
    `${server}, or a crawler's list of your URLs.`
  );
}

/** What one log cannot show. Without these warnings, a report could give a false all-clear. */
export class BlindSpots {
  readonly #applies = new Map<BlindSpot, boolean>();

  /** One entry that shows what seemed to be hidden outweighs any number that do not. */
  note(spot: BlindSpot, seemsToApply: boolean = true): void {
    if (this.#applies.get(spot) !== false) this.#applies.set(spot, seemsToApply);
  }

  warnings(): string[] {
    return [...this.#applies].flatMap(([spot, applies]) => (applies ? WARNINGS[spot] : []));
  }
}
