/** What the fields of a log or an export are usually called. */

/** What a field holds. A `message` is a whole log line, which a collector has wrapped. */
export type Role = (typeof NAMES)[number][0];

/** A program whose logs need special care. */
export type Writer = 'caddy' | 'traefik' | 'cloudfront' | 'proxy';

export interface Meaning {
  readonly role: Role;
  /** Of two fields with the same role, the one with the lower rank is used. */
  readonly rank: number;
  /** How much of the URL a target usually is. `sent` is all of it for nginx, but the path for Azure. */
  readonly extent?: 'line' | 'whole' | 'sent' | 'path';
  /** A `query` may also hold search words or SQL, and a `host` may name the client or the machine. */
  readonly isDoubtful?: boolean;
  /** As nginx's `$args`, which need not be what the client sent. */
  readonly isRewritten?: boolean;
  /** The program, if only one writes a field of this name. */
  readonly writer?: Writer;
}

/** In order of preference, and spelled as `simplify` leaves them. */
const NAMES = [
  // First, since nginx logs the request line even where it refuses the path.
  ['target', 'request req requestline httprequest firstline', { extent: 'line' }],
  // Azure's Log Analytics adds `_s` to the name of a string.
  ['target', 'originalrequesturiwithargs originalrequesturiwithargss', { extent: 'whole' }],
  ['target', 'urloriginal originalurl originaluri', { extent: 'whole' }],
  ['target', 'requesturi requri requesturis', { extent: 'sent' }],
  ['target', 'clientrequesturi csuri urlfull fullurl fulluri', { extent: 'whole' }],
  ['target', 'httptarget protopayloadresource', { extent: 'whole' }],
  ['target', 'requesturl requrl httpurl url proxypath'],
  ['target', 'requestpath uri httpuri csuristem clientrequestpath uripath', { extent: 'path' }],
  ['target', 'urlpath httppath path pathname rawpath documenturi', { extent: 'path' }],
  ['target', 'address adresse dirección indirizzo destination targeturl page toppages landingpage'],
  ['query', 'csuriquery querystring uriquery urlquery requestquery requestquerys'],
  ['query', 'clientrequestquery query qs'],
  ['query', 'args requestargs', { isRewritten: true }],
  ['method', 'method requestmethod httpmethod csmethod clientrequestmethod reqmethod verb'],
  // CloudFront's `cs(Host)` names the distribution, and Azure's `host` the backend.
  ['host', 'xhostheader', { writer: 'cloudfront' }],
  ['host', 'originalhost httphost requesthost clientrequesthost reqhost cshost vhost virtualhost'],
  ['host', 'headershost hostheader urldomain urlhost'],
  ['host', 'host authority servername domain', { isDoubtful: true }],
  ['status', 'status statuscode scstatus edgeresponsestatus httpstatus'],
  ['status', 'downstreamstatus', { writer: 'traefik' }],
  ['status', 'responsestatus responsecode elbstatuscode httpstatuscode'],
  ['referrer', 'referer referrer httpreferer httpreferrer csreferer csreferrer'],
  ['referrer', 'clientrequestreferer requestreferer'],
  ['message', 'log message msg shortmessage textpayload line raw eventoriginal properties'],
  // The proxy writes one of these for each request that it logs by default.
  ['findings', 'findings cookies code upstreamerror'],
  ['rawBytes', 'rawbytes'],
  ['logger', 'logger'],
  ['other', 'respheaders', { writer: 'caddy' }],
  ['other', 'routername entrypointname downstreamcontentsize', { writer: 'traefik' }],
  ['other', 'retryattempts requestaddr', { writer: 'traefik' }],
  ['other', 'xedgelocation xedgeresulttype xedgerequestid', { writer: 'cloudfront' }],
  ['other', 'distributionid responseresulttype', { writer: 'cloudfront' }],
] as const;

const MEANINGS = new Map<string, Meaning>();
for (const [role, names, details] of NAMES) {
  for (const name of names.split(' '))
    MEANINGS.set(name, { role, rank: MEANINGS.size, ...details });
}

/** Services each have their own name for the query, such as `rawQueryString` or `RequestUriQuery`. */
const OTHER_QUERY_NAME =
  /^(?!.*(?:referr?er|upstream|backend|origin(?!al))).*(?:query(?:string|params)?|urlparams)$/;
const OTHER_QUERY: Meaning = { role: 'query', rank: MEANINGS.size, isDoubtful: true };

/** Below one of these, a field called `url` or `path` is not what the client asked for. */
const OTHER_SUBJECT =
  /header|cookie|upstream|backend|referr?er|^(?:resp?|response|query|body|file)$/i;
/** Only at the top, or below one of these, can a field called `host` name the site. */
const OWN_SUBJECT = /^(?:req|request|http|httprequest|properties|jsonpayload|fields)$/i;

/** Makes `Request URI`, `request_uri`, `requestUri` and `request.uri` one name. */
function simplify(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** A nested field's name has dots. `urlField`, if given, is the only source of URLs. */
export function meaningOf(name: string, urlField?: string): Meaning | undefined {
  const usual = usualMeaningOf(name);
  if (urlField === undefined) return usual;
  if (simplify(name) !== simplify(urlField)) {
    return usual?.role === 'target' || usual?.role === 'message' ? undefined : usual;
  }
  // `_url` and `url` may both be there.
  const rank = name === urlField ? -2 : -1;
  return usual?.role === 'target' ? { ...usual, rank } : { role: 'target', rank };
}

function usualMeaningOf(name: string): Meaning | undefined {
  // Spelled exactly, since other logs have a `duration_ms`.
  if (name === 'durationMs') return { role: 'other', rank: 0, writer: 'proxy' };
  const path = name.split('.', 12);
  for (const depth of path.keys()) {
    const own = simplify(path.slice(depth).join(''));
    const isOtherQuery = depth === path.length - 1 && OTHER_QUERY_NAME.test(own);
    const meaning = MEANINGS.get(own) ?? (isOtherQuery ? OTHER_QUERY : undefined);
    if (!meaning) continue;
    const { role, rank, isDoubtful } = meaning;
    const parents = path.slice(0, depth);
    if ((role === 'target' || role === 'query') && parents.some((it) => OTHER_SUBJECT.test(it)))
      break;
    if (role === 'host' && isDoubtful && !OWN_SUBJECT.test(parents.at(-1) ?? 'request')) break;
    // Between equal names, the one nearer the top wins.
    return { ...meaning, rank: rank + depth / path.length };
  }
  return undefined;
}
