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
  type RequestFacts,
  repairDerived,
  warnIfPreloaded,
} from '@percent-u/core/internal';
import { expectForm, repairCookies, repairForm } from '@percent-u/node/internal';
import type { FastifyInstance, FastifyPluginAsync, FastifyRequest, RegisterOptions } from 'fastify';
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

/** A redirect or a refusal, on its way from the router to the hook that can send it. */
const PENDING = Symbol('percent-u.pending');

type RawRequest = IncomingMessage &
  InboundRequest & {
    originalUrl?: string;
    upgrade?: boolean;
    [PENDING]?: {
      readonly decision: Extract<Decision, { action: 'redirect' | 'reject' }>;
      readonly endStandIn: () => void;
    };
  };

async function plugin(
  app: FastifyInstance,
  options: PercentUOptions & RegisterOptions,
): Promise<void> {
  // Fastify passes on its own options of register(). A prefix stays an error: it could limit nothing.
  const { logLevel: _level, logSerializers: _serializers, ...own } = options;
  const hasSemicolonQueries = splitsAtSemicolon(app);
  const usual = createPolicy<RawRequest>(own);
  const policy = hasSemicolonQueries ? withSemicolonQueries(usual) : usual;

  beforeRouting(app, (raw: RawRequest) => {
    // These differ if the app's rewriteUrl has run.
    const routed = raw.url ?? '';
    const asked = raw.originalUrl ?? routed;
    warnIfPreloaded(asked);
    if (routed !== asked || policy.repairCookies || policy.mayHaveFindings(asked)) {
      repairHead(raw, asked, routed);
    }
  });

  function repairHead(raw: RawRequest, asked: string, routed: string): void {
    const decision =
      decideInbound(policy, asked, raw, factsOfMessage) ??
      (routed === asked ? undefined : decideInbound(policy, routed, raw, factsOfRewritten));
    if (decision === undefined || decision.action === 'pass') {
      repairCookies(policy, raw, asked);
      return;
    }
    raw.originalUrl = asked;
    if (decision.action === 'rewrite') {
      raw.url = repairDerived(policy, decision.report, routed);
      repairCookies(policy, raw, decision.report.url);
    } else {
      const endStandIn = routeByStandIn(
        raw,
        hasSemicolonQueries ? withQuestionMark(routed) : routed,
      );
      raw[PENDING] = { decision, endStandIn };
    }
  }

  app.decorateRequest('percentU', {
    getter(this: FastifyRequest): Report | undefined {
      return (this.raw as RawRequest).percentU;
    },
  });

  // From a hook, answers go through the app's logger, onSend hooks and error handler.
  app.addHook('onRequest', function percentU(request, reply, done): void {
    const raw: RawRequest = request.raw;
    const pending = raw[PENDING];
    if (pending === undefined) {
      const decideForm = policy.expectForm && expectForm(policy, raw, publicUrlOf(raw));
      if (decideForm) repairForm(decideForm, raw, reply.raw, done);
      else done();
      return;
    }
    const { decision, endStandIn } = pending;
    endStandIn();
    // Node has let go of an upgrade's socket, and @fastify/websocket closes it only if its hook ran.
    if (raw.upgrade) reply.raw.once('finish', () => raw.socket.destroySoon());
    if (decision.action === 'reject') {
      done(decision.error);
    } else {
      const { status, headers } = answerTo(decision);
      reply.code(status).headers(headers).send();
    }
  });
  // Fastify queues addHook(), so the hook is in its list only now.
  await app.after();
  moveAheadOfMiddie(app);
}

/** The URL that the client asked for, repaired if it was. `raw.url` may be from rewriteUrl. */
function publicUrlOf({ url = '', originalUrl = url, percentU }: RawRequest): string {
  return percentU && url !== originalUrl ? percentU.url : originalUrl;
}

/** A URL that only rewriteUrl has made legacy is the app's own, and must not reach `Location`. */
function factsOfRewritten(raw: RawRequest): RequestFacts {
  return { ...factsOfMessage(raw), cannotRedirect: true };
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
