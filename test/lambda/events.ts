/** The events that AWS makes of a request, in the shapes that its documentation gives. */

import { unescape as decodeLeniently } from 'node:querystring';

function read(target) {
  const [path, query = ''] = target.split(/\?(.*)/s);
  const raw = query
    .split('&')
    .filter(Boolean)
    .map((pair) => [...pair.split(/=(.*)/s).slice(0, 2), ''].slice(0, 2));
  return {
    path,
    query,
    raw,
    decoded: raw.map((pair) => pair.map((text) => decodeLeniently(text))),
  };
}

/** An object with one property for each name, made by `pick` from all the values of that name. */
function byName(pairs, pick) {
  const valuesOf = (name) => pairs.filter(([other]) => other === name).map(([, value]) => value);
  return Object.fromEntries(pairs.map(([name]) => [name, pick(valuesOf(name))]));
}

const last = (values) => values.at(-1);
const all = (values) => values;
const HEADERS = { host: 'www.example.com' };

function functionUrl(target, { method = 'GET', headers } = {}) {
  const { path, query, decoded } = read(target);
  return {
    version: '2.0',
    routeKey: '$default',
    rawPath: path,
    rawQueryString: query,
    headers: { ...HEADERS, ...headers },
    ...(query && { queryStringParameters: byName(decoded, (values) => values.join(',')) }),
    requestContext: {
      domainName: 'site.lambda-url.us-east-1.on.aws',
      stage: '$default',
      http: { method, path, protocol: 'HTTP/1.1', sourceIp: '192.0.2.1' },
    },
    isBase64Encoded: false,
  };
}

function httpApi(target, request) {
  const event = functionUrl(target, request);
  const rawPath = decodeLeniently(event.rawPath);
  return {
    ...event,
    routeKey: 'ANY /{proxy+}',
    requestContext: { ...event.requestContext, domainName: HEADERS.host },
    rawPath,
    pathParameters: { proxy: rawPath.slice(1) },
  };
}

function restApi(target, { method = 'GET', headers } = {}) {
  const { path, query, decoded } = read(target);
  return {
    resource: '/{proxy+}',
    path,
    httpMethod: method,
    headers: { ...HEADERS, ...headers },
    multiValueHeaders: byName(Object.entries({ ...HEADERS, ...headers }), all),
    queryStringParameters: query ? byName(decoded, last) : null,
    multiValueQueryStringParameters: query ? byName(decoded, all) : null,
    pathParameters: { proxy: path.slice(1) },
    requestContext: {
      path: `/prod${path}`,
      stage: 'prod',
      resourcePath: '/{proxy+}',
      identity: { sourceIp: '192.0.2.1' },
    },
    body: null,
    isBase64Encoded: false,
  };
}

function httpApiFormat1(target, request) {
  const path = decodeLeniently(read(target).path);
  return {
    ...restApi(target, request),
    version: '1.0',
    path,
    pathParameters: { proxy: path.slice(1) },
  };
}

const fromLoadBalancer =
  (queryField, headersField, pick) =>
  (target, { method = 'GET', headers } = {}) => ({
    requestContext: { elb: { targetGroupArn: 'arn:aws:elasticloadbalancing:::targetgroup/site' } },
    httpMethod: method,
    path: read(target).path,
    [queryField]: byName(read(target).raw, pick),
    [headersField]: byName(Object.entries({ ...HEADERS, ...headers }), pick),
    body: '',
    isBase64Encoded: false,
  });

export const EVENTS = {
  functionUrl,
  httpApi,
  httpApiFormat1,
  restApi,
  loadBalancer: fromLoadBalancer('queryStringParameters', 'headers', last),
  multiValueLoadBalancer: fromLoadBalancer(
    'multiValueQueryStringParameters',
    'multiValueHeaders',
    all,
  ),
};
