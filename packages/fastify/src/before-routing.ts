import { IncomingMessage, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';

const STRATEGY_NAME = 'percentU';

const STOP = new Error('percent-u: this request is not to be routed');

/**
 * Has the router call `listener`, which must not throw, before it reads `req.url`. No hook runs that
 * early, but a constraint strategy does, and one that derives nothing leaves every route matching.
 * The listener also gets a function that applies the app's `rewriteUrl` to a request again.
 */
export function beforeRouting(
  app: FastifyInstance,
  listener: (raw: IncomingMessage, runRewriteUrl: (raw: IncomingMessage) => void) => void,
): void {
  // A strategy is router-wide, while a child's hooks are not: outside it, nothing would be refused.
  if ('addHook' in Object.getPrototypeOf(app)) {
    throw new Error(
      'percent-u: register it on the root Fastify instance, since it acts on every route. ' +
        'To do so from a plugin of your own, wrap that plugin in fastify-plugin. ' +
        'To treat some routes differently, pass a function as mode.',
    );
  }
  if (app.hasConstraintStrategy(STRATEGY_NAME)) {
    throw new Error(
      'percent-u: the plugin is already registered. To treat some routes differently, pass a function as mode.',
    );
  }

  let onRequest = listener;
  app.addConstraintStrategy({
    name: STRATEGY_NAME,
    mustMatchWhenDerived: true,
    storage: () => new Map() as never,
    validate() {},
    // A third parameter would mark it as asynchronous.
    deriveConstraint: (raw: IncomingMessage) => void onRequest(raw, routeUpToStrategy) as never,
  });

  /** Runs what Fastify does with a request before the strategy, and throws to stop it there. */
  function routeUpToStrategy(raw: IncomingMessage, onArrival?: () => void): void {
    onRequest = () => {
      onArrival?.();
      throw STOP;
    };
    try {
      app.routing(raw, new ServerResponse(raw));
    } catch (error) {
      // An error of rewriteUrl is the app's own, but the start-up probe is no request of its making.
      if (error !== STOP && !onArrival) throw error;
    } finally {
      onRequest = listener;
    }
  }

  // That order is find-my-way's own, and no promise of Fastify's. So it is tried once, at start-up.
  app.addHook('onReady', async () => {
    const probe = new RoutingProbe();
    let arrivesUnread = false;
    routeUpToStrategy(probe, () => {
      arrivesUnread = !probe.wasRead;
    });
    if (!arrivesUnread) {
      throw new Error(
        `percent-u: in this app, on Fastify ${app.version}, the router reads the URL before it ` +
          'can be repaired. Register percent-u before any constraint strategy that reads req.url, ' +
          "or use percentU(app.server) from 'percent-u/node' instead.",
      );
    }
    // Early Fastify 4 does not keep the URL that its rewriteUrl option replaces.
    if (probe.wasRewritten && !('originalUrl' in probe)) {
      app.server.prependListener('request', (raw) => Object.assign(raw, { originalUrl: raw.url }));
    }
  });
}

/** A request for `/` that notes whether the router has read its URL. */
class RoutingProbe extends IncomingMessage {
  wasRewritten = false;
  wasRead = false;
  #reads = 0;

  constructor() {
    super(new Socket());
    this.method = 'GET';
    this.headers = { host: 'localhost' };
    Object.defineProperty(this, 'url', {
      get: (): string => {
        this.wasRead = true;
        // Never the same twice: early Fastify 4 sets only a URL that rewriteUrl has changed.
        return `/?${++this.#reads}`;
      },
      // Fastify's rewriteUrl option reads the URL and sets it, all before the router starts.
      set: (): void => {
        this.wasRead = false;
        this.wasRewritten = true;
      },
    });
  }
}
