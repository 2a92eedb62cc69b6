/** What the fields of a log or an export are usually called. */

export type Role =
  | 'request-line'
  | 'url'
  /** A URL that may lack its query. */
  | 'path'
  | 'query'
  | 'status'
  | 'referrer'
  /** A whole log line, which a collector has wrapped. */
  | 'message'
  | 'findings'
  | Writer;

/** A program that is known by a field that only it writes. */
export type Writer = 'caddy' | 'traefik' | 'cloudfront' | 'proxy';

export interface Meaning {
  readonly role: Role;
  /** Of two fields that could give the same thing, the one with the lower rank is used. */
  readonly rank: number;
}

/** In order of preference, and spelled as `simplify` leaves them. */
const NAMES: readonly (readonly [Role, string])[] = [
  // First, since nginx logs the request line even where it refuses the path.
  ['request-line', 'request req requestline httprequest firstline'],
  ['url', 'originalrequesturiwithargs urloriginal originalurl originaluri requesturi requri'],
  ['url', 'clientrequesturi requesturl csuri urlfull fullurl httptarget url'],
  ['path', 'requestpath uri csuristem clientrequestpath uripath path pathname documenturi'],
  ['url', 'address adresse dirección indirizzo destination page toppages landingpage'],
  ['query', 'csuriquery querystring args uriquery urlquery requestquery query qs'],
  ['status', 'status statuscode scstatus edgeresponsestatus downstreamstatus httpstatus'],
  ['status', 'responsestatus responsecode elbstatuscode httpstatuscode'],
  ['referrer', 'referer referrer httpreferer httpreferrer csreferer csreferrer'],
  ['referrer', 'clientrequestreferer requestreferer'],
  ['message', 'log message textpayload line raw'],
  ['findings', 'findings upstreamerror'],
  ['caddy', 'respheaders'],
  ['traefik', 'routername entrypointname downstreamcontentsize retryattempts'],
  ['cloudfront', 'xedgelocation xedgeresulttype xedgerequestid xhostheader distributionid'],
];

const MEANINGS = new Map(
  NAMES.flatMap(([role, names]) => names.split(' ').map((name) => ({ name, role }))).map(
    ({ name, role }, rank) => [name, { role, rank }],
  ),
);

/** Below one of these, a field called `url` is not the URL that the client asked for. */
const OTHER_SUBJECT = /header|cookie|upstream|backend|referr?er|^resp?(?:onse)?$|^query$|^body$/i;

export function givesTarget(role: Role): boolean {
  return role === 'request-line' || role === 'url' || role === 'path';
}

/** Makes `Request URI`, `request_uri`, `requestUri` and `request.uri` one name. */
function simplify(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** `path` has a name for each level of nesting. `urlField`, if given, is the only source of URLs. */
export function meaningOf(path: readonly string[], urlField?: string): Meaning | undefined {
  const usual = usualMeaningOf(path);
  if (urlField === undefined) return usual;
  if (simplify(path.join('')) === simplify(urlField)) {
    // `_url` and `url` may both be there.
    const rank = path.join('.') === urlField ? -2 : -1;
    return { role: usual && givesTarget(usual.role) ? usual.role : 'url', rank };
  }
  return usual && (givesTarget(usual.role) || usual.role === 'message') ? undefined : usual;
}

function usualMeaningOf(path: readonly string[]): Meaning | undefined {
  // Spelled exactly, since other logs have a `duration_ms`.
  if (path.length === 1 && path[0] === 'durationMs') return { role: 'proxy', rank: 0 };
  for (let skipped = 0; skipped < path.length; skipped++) {
    const meaning = MEANINGS.get(simplify(path.slice(skipped).join('')));
    if (!meaning) continue;
    const isAboutUrl = givesTarget(meaning.role) || meaning.role === 'query';
    if (isAboutUrl && path.slice(0, skipped).some((name) => OTHER_SUBJECT.test(name))) break;
    // Between equal names, the one nearer the top wins.
    return { role: meaning.role, rank: meaning.rank + skipped / path.length };
  }
  return undefined;
}
