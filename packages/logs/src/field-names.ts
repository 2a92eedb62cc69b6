/** What the fields of a log or an export are usually called. */

export type Role =
  /** Some logs put a URL, or only a path, in a field of the same name. */
  | 'request-line'
  | 'whole-url'
  /** The whole URL for nginx, but only the path for Azure's Application Gateway. */
  | 'sent-url'
  /** A URL that usually has its query, although some logs use the same name for the path. */
  | 'url'
  /** A path, although some logs put the query in it too. */
  | 'path'
  | 'query'
  /** A field that may hold the query, but may also hold search words or SQL. */
  | 'some-query'
  /** nginx's `$args`, which a rewrite changes. */
  | 'rewritten-query'
  | 'method'
  | 'host'
  /** A field that may name the site, but may also name the client or the machine. */
  | 'some-host'
  | 'status'
  | 'referrer'
  /** A whole log line, which a collector has wrapped. */
  | 'message'
  /** The proxy writes such a field only for the requests that it logs by default. */
  | 'findings'
  /** The proxy logs a target percent-encoded, and says here that it came with raw bytes. */
  | 'raw-bytes'
  /** Caddy names itself in this field's value. */
  | 'logger'
  /** A field that only shows which program wrote the log. */
  | 'other';

/** A program whose logs need special care. */
export type Writer = 'caddy' | 'traefik' | 'cloudfront' | 'proxy';

export interface Meaning {
  readonly role: Role;
  /** Of two fields that could give the same thing, the one with the lower rank is used. */
  readonly rank: number;
  /** The program, if only one writes a field of this name. */
  readonly writer?: Writer | undefined;
}

/** In order of preference, and spelled as `simplify` leaves them. */
const NAMES: readonly (readonly [Role, string, Writer?])[] = [
  // First, since nginx logs the request line even where it refuses the path.
  ['request-line', 'request req requestline httprequest firstline'],
  ['whole-url', 'originalrequesturiwithargs originalrequesturiwithargss'],
  ['whole-url', 'urloriginal originalurl originaluri'],
  // Azure's Log Analytics adds `_s` to the name of a string.
  ['sent-url', 'requesturi requri requesturis'],
  ['whole-url', 'clientrequesturi csuri urlfull fullurl fulluri httptarget protopayloadresource'],
  ['url', 'requesturl requrl httpurl url proxypath'],
  ['path', 'requestpath uri httpuri csuristem clientrequestpath uripath urlpath httppath'],
  ['path', 'path pathname rawpath documenturi'],
  ['url', 'address adresse dirección indirizzo destination targeturl page toppages landingpage'],
  ['query', 'csuriquery querystring uriquery urlquery requestquery clientrequestquery query qs'],
  ['query', 'requestquerys'],
  ['rewritten-query', 'args requestargs'],
  ['method', 'method requestmethod httpmethod csmethod clientrequestmethod reqmethod verb'],
  // CloudFront's `cs(Host)` names the distribution, and Azure's `host` the backend.
  ['host', 'xhostheader', 'cloudfront'],
  ['host', 'originalhost httphost requesthost clientrequesthost reqhost cshost vhost virtualhost'],
  ['host', 'headershost hostheader urldomain urlhost'],
  ['some-host', 'host authority servername domain'],
  ['status', 'status statuscode scstatus edgeresponsestatus httpstatus'],
  ['status', 'downstreamstatus', 'traefik'],
  ['status', 'responsestatus responsecode elbstatuscode httpstatuscode'],
  ['referrer', 'referer referrer httpreferer httpreferrer csreferer csreferrer'],
  ['referrer', 'clientrequestreferer requestreferer'],
  ['message', 'log message msg shortmessage textpayload line raw eventoriginal properties'],
  ['findings', 'findings cookies code upstreamerror'],
  ['raw-bytes', 'rawbytes'],
  ['logger', 'logger'],
  ['other', 'respheaders', 'caddy'],
  ['other', 'routername entrypointname downstreamcontentsize retryattempts requestaddr', 'traefik'],
  ['other', 'xedgelocation xedgeresulttype xedgerequestid', 'cloudfront'],
  ['other', 'distributionid responseresulttype', 'cloudfront'],
];

const MEANINGS = new Map<string, Meaning>();
for (const [role, names, writer] of NAMES) {
  for (const name of names.split(' ')) MEANINGS.set(name, { role, rank: MEANINGS.size, writer });
}

const SOME_QUERY: Meaning = { role: 'some-query', rank: MEANINGS.size };

/** Below one of these, a field called `url` or `path` is not what the client asked for. */
const OTHER_SUBJECT =
  /header|cookie|upstream|backend|referr?er|^(?:resp?|response|query|body|file)$/i;

/** Only at the top, or below one of these, can a field called `host` name the site. */
const OWN_SUBJECT = /^(?:req|request|http|httprequest|properties|jsonpayload|fields)$/i;

/** Services each have their own name for the query, such as `rawQueryString` or `RequestUriQuery`. */
const OTHER_QUERY_NAME =
  /^(?!.*(?:referr?er|upstream|backend|origin(?!al))).*(?:query(?:string|params)?|urlparams)$/;

const TARGET_ROLES = new Set<Role>(['request-line', 'whole-url', 'sent-url', 'url', 'path']);

export function givesTarget(role: Role): boolean {
  return TARGET_ROLES.has(role);
}

export function givesQuery(role: Role): boolean {
  return role === 'query' || role === 'some-query' || role === 'rewritten-query';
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
  if (path.join('.') === 'durationMs') return { role: 'other', rank: 0, writer: 'proxy' };
  for (let skipped = 0; skipped < path.length; skipped++) {
    const name = simplify(path.slice(skipped).join(''));
    const isOtherQuery = skipped === path.length - 1 && OTHER_QUERY_NAME.test(name);
    const meaning = MEANINGS.get(name) ?? (isOtherQuery ? SOME_QUERY : undefined);
    if (!meaning) continue;
    const isAboutUrl = givesTarget(meaning.role) || givesQuery(meaning.role);
    if (isAboutUrl && path.slice(0, skipped).some((name) => OTHER_SUBJECT.test(name))) break;
    if (meaning.role === 'some-host' && skipped > 0 && !OWN_SUBJECT.test(path[skipped - 1] ?? ''))
      break;
    // Between equal names, the one nearer the top wins.
    return { ...meaning, rank: meaning.rank + skipped / path.length };
  }
  return undefined;
}
