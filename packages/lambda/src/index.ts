import { channel } from 'node:diagnostics_channel';
import {
  type Adapter,
  type AdapterOptions,
  answerTo,
  createPolicy,
  describe,
  LEGACY_CHANNEL,
} from '@percent-u/core/for-adapters';
import {
  fieldsFor,
  type HttpEvent,
  hasLostText,
  isHttpEvent,
  methodOf,
  targetOf,
} from './event.js';
import { withFallback } from './fallback.js';
import { type HttpResult, resultOf } from './result.js';

export type PercentUOptions<Event = unknown> = Omit<AdapterOptions<Event>, 'forms' | 'cookies'>;

/** How `awslambda.streamifyResponse()` marks a handler. */
const STREAMING: symbol = Symbol.for('aws.lambda.runtime.handler.streaming');

/**
 * Wraps the handler of a Lambda function behind a function URL, API Gateway or an Application Load
 * Balancer. The handler gets a repaired copy of the event. Other events reach it as they are.
 *
 * @example export const handler = percentU(serverless(app));
 */
export function percentU<Event, Rest extends unknown[], Result>(
  handler: (event: Event, ...rest: Rest) => Result,
  options?: PercentUOptions<Event>,
): (event: Event, ...rest: Rest) => Result | Promise<HttpResult> {
  checkHandler(handler);
  const policy = createPolicy<Event & HttpEvent>(options, ADAPTER);
  if (policy.readsForms || policy.readsCookies) {
    throw new TypeError(
      `percent-u: option ${policy.readsForms ? 'forms' : 'cookies'} is not supported by ` +
        "'percent-u/lambda', which repairs only URLs",
    );
  }

  return (event, ...rest) => {
    if (!isHttpEvent(event)) return handler(event, ...rest);
    const target = targetOf(event);
    if (!policy.mayNeedRepair(event, target)) return handler(event, ...rest);

    const copy: Event & HttpEvent = { ...event };
    const plan = policy.plan(copy, target, { cannotRedirect: hasLostText(event) });
    // Lambda ignores a result that is not a promise.
    if (plan.action !== 'proceed') return Promise.resolve(resultOf(answerTo(plan), event));
    const routed = plan.rewrite ? { ...copy, ...fieldsFor(event, target, plan.rewrite.url) } : copy;
    if (!plan.fallback) return handler(copy.percentU ? routed : event, ...rest);
    return withFallback(handler as never, routed, rest, plan.fallback) as Promise<HttpResult>;
  };
}

function checkHandler(handler: unknown): void {
  if (typeof handler !== 'function') {
    throw new TypeError(
      `percent-u: percentU(handler) takes a Lambda handler; got ${describe(handler)}`,
    );
  }
  if (STREAMING in handler) {
    throw new TypeError(
      'percent-u: the Lambda adapter cannot wrap a handler that streams its response',
    );
  }
}

const ADAPTER: Adapter<HttpEvent> = {
  methodOf,
  headerOf,
  headersOf,
  hostOf: (event) => headerOf(event, 'host') ?? event.requestContext?.domainName,
  channel: channel(LEGACY_CHANNEL),
};

function headersOf(event: HttpEvent): [string, unknown][] {
  return Object.entries(event.multiValueHeaders ?? event.headers ?? {});
}

function headerOf(event: HttpEvent, sought: string): string | undefined {
  // A REST API keeps the client's spelling of header names.
  return headersOf(event)
    .find(([name]) => name.toLowerCase() === sought)?.[1]
    ?.toString();
}
