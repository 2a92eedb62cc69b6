import type { Answer } from '@percent-u/core/for-adapters';

export function responseOf({ body, ...init }: Answer, { method }: Request): Response {
  return new Response(body === '' || method === 'HEAD' ? null : body, init);
}
