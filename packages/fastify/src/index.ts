import type { IncomingMessage } from 'node:http';
import type { Report } from '@percent-u/core';
import {
  type AdapterOptions,
  createPolicy,
  hasDecodablePath,
  type Plan,
  warnIfPreloaded,
  withQuestionMark,
} from '@percent-u/core/for-adapters';
import { finishPlan, NODE_ADAPTER, repairHead } from '@percent-u/node/internal';
import type { FastifyInstance, FastifyPluginAsync, FastifyRequest, RegisterOptions } from 'fastify';
import { beforeRouting } from './before-routing.js';
import { afterCors, moveAheadOfMiddie } from './hook-order.js';
import { rewriteRepair } from './rewrite-url.js';
import { answerByStandIn, routeByStandIn } from './stand-in.js';

declare module 'fastify' {
  interface FastifyRequest {
    /** What percent-u found in the URL, if anything. */
    readonly percentU?: Report | undefined;
  }
}

export type PercentUOptions = AdapterOptions<IncomingMessage>;

/** The rest of a plan, on its way from the router to the hook that has the response. */
const PENDING = Symbol('percent-u.pending');

type RoutedRequest = IncomingMessage & {
  percentU?: Report | undefined;
  originalUrl?: string;
  [PENDING]?: { readonly plan: Plan; readonly endStandIn: (() => void) | undefined } | undefined;
};

const NO_HEADERS = { headers: {} } as RoutedRequest;

async function plugin(
  app: FastifyInstance,
  options: PercentUOptions & RegisterOptions,
): Promise<void> {
  // Fastify passes on its own options of register(). A prefix stays an error: it could limit nothing.
  const { logLevel: _level, logSerializers: _serializers, ...own } = options;
  const splitsAtSemicolon = hasSemicolonQueries(app);
  const policy = createPolicy<RoutedRequest>(own, { ...NODE_ADAPTER, splitsAtSemicolon });
  warnIfPreloaded();

  beforeRouting(app, (raw: RoutedRequest, runRewriteUrl) => {
    // These differ if the app's rewriteUrl has changed the URL.
    const routed = raw.url ?? '';
    const asked = raw.originalUrl ?? routed;
    // A URL that only rewriteUrl has made old is the app's own, and must not reach `Location`.
    const isOwnUrl = routed !== asked && !policy.mayNeedRepair(NO_HEADERS, asked);
    const target = isOwnUrl ? routed : asked;
    if (!policy.mayNeedRepair(raw, target)) return;

    const plan = repairHead(policy, raw, target, { isOwnUrl, cannotRedirect: isOwnUrl });
    if (plan.action === 'proceed' && plan.rewrite && !isOwnUrl) {
      if ('originalUrl' in raw) rewriteRepair(raw, plan.rewrite, routed, runRewriteUrl);
      (raw as RoutedRequest).originalUrl = plan.rewrite.url;
    }

    const url = splitsAtSemicolon ? withQuestionMark(raw.url ?? '') : (raw.url ?? '');
    const needsStandIn = plan.action !== 'proceed' || (plan.fallback && !hasDecodablePath(url));
    raw[PENDING] = { plan, endStandIn: needsStandIn ? routeByStandIn(raw, url) : undefined };
    // An earlier hook may answer, so that this plugin's never runs, and onLegacy must still be called.
    if (plan.action === 'proceed' && plan.fallback) {
      raw.once('close', () => raw[PENDING] && plan.fallback?.(undefined));
    }
  });

  app.decorateRequest('percentU', {
    getter(this: FastifyRequest): Report | undefined {
      return (this.raw as RoutedRequest).percentU;
    },
  });

  // From a hook, answers go through the app's logger, onSend hooks and error handler.
  app.addHook('onRequest', function percentU(request, reply, done): void {
    const raw: RoutedRequest = request.raw;
    const pending = raw[PENDING];
    if (pending === undefined) {
      done();
      return;
    }
    raw[PENDING] = undefined;
    if (pending.endStandIn) {
      pending.endStandIn();
      afterCors(percentU, reply, (error) =>
        error ? done(error) : answerByStandIn(pending.plan, raw, reply, done),
      );
    } else {
      finishPlan(pending.plan, raw, reply.raw, done);
    }
  });
  // Fastify queues addHook(), so the hook is in its list only now.
  await app.after();
  moveAheadOfMiddie(app);
}

/** With `useSemicolonDelimiter`, the router starts the query at a `;` as it does at a `?`. */
function hasSemicolonQueries(app: FastifyInstance): boolean {
  const { useSemicolonDelimiter, routerOptions } = app.initialConfig as RouterOptions;
  // The releases of Fastify 4 that have no such option always split there.
  return routerOptions?.useSemicolonDelimiter || (useSemicolonDelimiter ?? !routerOptions);
}

interface RouterOptions {
  readonly useSemicolonDelimiter?: boolean;
  readonly routerOptions?: RouterOptions;
}

/**
 * A plugin for Fastify 4.2 and later, and 5. It is registered once, on the root instance, and
 * repairs URLs before routing. A refusal reaches the app's error handler as a `PercentUError`.
 *
 * @example await app.register(percentU, { mode: 'redirect' });
 */
export const percentU: FastifyPluginAsync<PercentUOptions> = Object.assign(plugin, {
  // What fastify-plugin sets, as Fastify documents it; users of other stacks are spared the package.
  [Symbol.for('skip-override')]: true,
  [Symbol.for('fastify.display-name')]: 'percent-u',
  [Symbol.for('plugin-meta')]: { name: 'percent-u', fastify: '^4.2.0 || ^5.0.0' },
});
