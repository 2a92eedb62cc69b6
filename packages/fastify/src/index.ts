import type { IncomingMessage } from 'node:http';
import type { Report } from '@percent-u/core';
import {
  type AdapterOptions,
  answerTo,
  createPolicy,
  hasDecodablePath,
  type Policy,
  type RequestPlan,
  repairDerived,
  warnIfPreloaded,
} from '@percent-u/core/for-adapters';
import { finishPlan, NODE_ADAPTER, repairHead } from '@percent-u/node/internal';
import type {
  FastifyInstance,
  FastifyPluginAsync,
  FastifyReply,
  FastifyRequest,
  RegisterOptions,
} from 'fastify';
import { beforeRouting } from './before-routing.js';
import { moveAheadOfMiddie } from './middie.js';
import { splitsAtSemicolon, withQuestionMark, withSemicolonQueries } from './semicolon.js';
import { routeByStandIn } from './stand-in.js';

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
  upgrade?: boolean;
  [PENDING]?:
    | { readonly plan: RequestPlan; readonly endStandIn: (() => void) | undefined }
    | undefined;
};

async function plugin(
  app: FastifyInstance,
  options: PercentUOptions & RegisterOptions,
): Promise<void> {
  // Fastify passes on its own options of register(). A prefix stays an error: it could limit nothing.
  const { logLevel: _level, logSerializers: _serializers, ...own } = options;
  const hasSemicolonQueries = splitsAtSemicolon(app);
  const usual = createPolicy<RoutedRequest>(own, NODE_ADAPTER);
  const policy = hasSemicolonQueries ? withSemicolonQueries(usual) : usual;

  beforeRouting(app, (raw: RoutedRequest) => {
    // These differ if the app's rewriteUrl has run.
    const routed = raw.url ?? '';
    const asked = raw.originalUrl ?? routed;
    warnIfPreloaded(asked);
    if (routed === asked && !policy.mayNeedRepair(raw, asked)) return;
    // A URL that only rewriteUrl has made legacy is the app's own, and must not reach `Location`.
    const isOwn = routed !== asked && policy.inspect(routed, raw) && !policy.inspect(asked, raw);
    const plan = repairHead(policy, raw, isOwn ? routed : asked, setUrl, Boolean(isOwn));
    if (plan === undefined) return;

    const url = hasSemicolonQueries ? withQuestionMark(routed) : routed;
    const needsStandIn = plan.action !== 'proceed' || (plan.fallback && !hasDecodablePath(url));
    if (needsStandIn) raw.originalUrl = asked;
    raw[PENDING] = { plan, endStandIn: needsStandIn ? routeByStandIn(raw, url) : undefined };
    // An earlier hook may answer, so that this plugin's never runs, and onLegacy must still hear.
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
      answerByStandIn(pending.plan, raw, reply, done);
    } else {
      finishPlan(pending.plan, raw, reply.raw, done);
    }
  });
  // Fastify queues addHook(), so the hook is in its list only now.
  await app.after();
  moveAheadOfMiddie(app);
}

/** Deals with a request that was routed by a stand-in, and so must not go on to that route. */
function answerByStandIn(
  plan: RequestPlan,
  raw: RoutedRequest,
  reply: FastifyReply,
  refuse: (error: Error) => void,
): void {
  // Node has let go of an upgrade's socket, and @fastify/websocket closes it only if its hook ran.
  if (raw.upgrade) reply.raw.once('finish', () => raw.socket.destroySoon());
  if (plan.action === 'reject') {
    refuse(plan.error);
  } else if (plan.action === 'redirect') {
    const { status, headers } = answerTo(plan);
    reply.code(status).headers(headers).send();
  } else {
    // Once the response is watched, the router can give its own answer to the real URL.
    reply.hijack();
    raw.url = raw.originalUrl;
    finishPlan(plan, raw, reply.raw, () => reply.server.routing(raw, reply.raw));
  }
}

function setUrl(raw: RoutedRequest, report: Report, policy: Policy<RoutedRequest>): void {
  const routed = raw.url ?? '';
  raw.originalUrl ??= routed;
  raw.url = repairDerived(policy, raw, report, routed);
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
