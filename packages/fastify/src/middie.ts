import type { FastifyInstance } from 'fastify';

/**
 * Moves the `onRequest` hook that was added last ahead of that of @fastify/middie, which NestJS
 * registers before an app can register anything. Middie answers 400 to a path that it cannot decode,
 * and its middleware could answer a request that is to be refused.
 *
 * Fastify has no public way to order hooks. If its lists are not found, the order stays as it is.
 */
export function moveAheadOfMiddie(app: FastifyInstance): void {
  const hooks = internalOf<{ onRequest?: { name: string }[] }>(app, 'fastify.hooks')?.onRequest;
  const index = hooks?.findIndex(({ name }) => name === 'runMiddie') ?? -1;
  if (index !== -1) hooks?.splice(index, 0, ...hooks.splice(-1));
  for (const child of internalOf<FastifyInstance[]>(app, 'fastify.children') ?? []) {
    moveAheadOfMiddie(child);
  }
}

function internalOf<Value>(app: FastifyInstance, description: string): Value | undefined {
  const key = Object.getOwnPropertySymbols(app).find((own) => own.description === description);
  return key && (Reflect.get(app, key) as Value);
}
