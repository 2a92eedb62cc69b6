import type { IncomingMessage } from 'node:http';
import type { Report } from '@percent-u/core';
import {
  type AdapterOptions,
  answerTo,
  createPolicy,
  type Decision,
  decideInbound,
  factsOfMessage,
  type InboundRequest,
  warnIfPreloaded,
} from '@percent-u/core/internal';
import type { FastifyInstance, FastifyPluginAsync, FastifyRequest, RegisterOptions } from 'fastify';
import { beforeRouting } from './before-routing.js';
import { standInFor } from './stand-in.js';

declare module 'fastify' {
  interface FastifyRequest {
    /** What percent-u found in the URL, if anything. */
    readonly percentU?: Report | undefined;
  }
}

export type PercentUOptions = AdapterOptions<IncomingMessage>;

/** A redirect or a refusal, on its way from the router to the hook that can send it. */
const PENDING = Symbol('percent-u.pending');

type RawRequest = IncomingMessage &
  InboundRequest & {
    originalUrl?: string;
    upgrade?: boolean;
    [PENDING]?: Extract<Decision, { action: 'redirect' | 'reject' }>;
  };

async function plugin(
  app: FastifyInstance,
  options: PercentUOptions & RegisterOptions,
): Promise<void> {
  // Fastify passes on its own options of register(). A prefix stays an error: it could limit nothing.
  const { logLevel: _level, logSerializers: _serializers, ...own } = options;
  const policy = createPolicy<RawRequest>(own);

  beforeRouting(app, (raw: RawRequest) => {
    warnIfPreloaded(raw.originalUrl ?? raw.url ?? '');
    const decision = decideInbound(policy, raw.url ?? '', raw, factsOfMessage);
    if (decision === undefined || decision.action === 'pass') return;
    const { original, url } = decision.report;
    // Fastify's own rewriteUrl has set this already, if the app uses it.
    raw.originalUrl ??= original;
    if (decision.action === 'rewrite') {
      raw.url = url;
    } else {
      raw[PENDING] = decision;
      raw.url = standInFor(original);
    }
  });

  app.decorateRequest('percentU', {
    getter(this: FastifyRequest): Report | undefined {
      return (this.raw as RawRequest).percentU;
    },
  });

  // From a hook, answers go through the app's logger, onSend hooks and error handler.
  app.addHook('onRequest', function percentU(request, reply, done): void {
    const raw: RawRequest = request.raw;
    const decision = raw[PENDING];
    if (decision === undefined) {
      done();
      return;
    }
    raw.url = decision.report.original;
    // Node has let go of an upgrade's socket, and @fastify/websocket closes it only if its hook ran.
    if (raw.upgrade) reply.raw.once('finish', () => raw.socket.destroySoon());
    if (decision.action === 'reject') {
      done(decision.error);
    } else {
      const { status, headers } = answerTo(decision);
      reply.code(status).headers(headers).send();
    }
  });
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
