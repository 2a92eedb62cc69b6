/** The cookies and the form of a `Request`. Neither can be changed in place, so it is copied. */

import {
  answerTo,
  type DecideForm,
  FormBody,
  warnOfEarlierReader,
} from '@percent-u/core/for-adapters';
import { copyOf, mayBeCopied } from './copy.js';
import { responseOf } from './response.js';

export function hasUnreadBody(request: Request): boolean {
  // No Request with a body can be built for these methods, though a server may hand one over.
  if (['GET', 'HEAD', 'TRACE', 'CONNECT'].includes(request.method)) return false;
  if (!request.bodyUsed && !request.body?.locked) return Boolean(request.body);
  warnOfEarlierReader();
  return false;
}

export function withCookies(request: Request, cookie: string): Request {
  const headers = headersWith(request, { cookie });
  if (mayBeCopied(request)) {
    try {
      return copyOf(request, { headers });
    } catch {
      // Servers hand over requests that the constructor refuses: TRACE, or one whose body is spent.
    }
  }
  try {
    // Where this is allowed, it also reaches whatever the runtime does with the request.
    request.headers.set('cookie', cookie);
    return request;
  } catch {
    return Object.defineProperty(request, 'headers', { value: headers, configurable: true });
  }
}

/** Resolves with the request that the handler is to get, or with a refusal. */
export async function repairForm(
  decide: DecideForm,
  request: Request,
): Promise<{ request: Request } | { refusal: Response }> {
  const reader = (request.body as ReadableStream<Uint8Array>).getReader();
  const body = new FormBody();
  const passOn = (...chunks: Uint8Array[]): { request: Request } => ({
    request: copyOf(request, { body: joined(chunks, reader) }),
  });

  for (;;) {
    const read = await reader.read().catch(() => undefined);
    // The handler meets the same failure when it reads on, as it would without percent-u.
    if (read === undefined) return passOn(body.bytes);
    if (read.done) break;
    if (body.add(read.value)) continue;
    decide(undefined);
    return passOn(body.bytes, read.value);
  }

  const decision = decide(body.bytes);
  switch (decision.action) {
    case 'pass':
      return { request: copyOf(request, { body: body.bytes }) };
    case 'reject':
      return { refusal: responseOf(answerTo(decision), request) };
    case 'rewrite': {
      const headers = headersWith(request, decision.headers);
      return { request: copyOf(request, { body: decision.body, headers }) };
    }
  }
}

function joined(
  chunks: readonly Uint8Array[],
  rest: ReadableStreamDefaultReader<Uint8Array>,
): ReadableStream<Uint8Array> {
  return new ReadableStream({
    start(controller: ReadableStreamDefaultController<Uint8Array>): void {
      for (const chunk of chunks) if (chunk.length > 0) controller.enqueue(chunk);
    },
    async pull(controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
      const read = await rest.read();
      if (read.done) controller.close();
      else controller.enqueue(read.value);
    },
    cancel: (reason: unknown): Promise<void> => rest.cancel(reason),
  });
}

function headersWith(
  request: Request,
  changes: Readonly<Record<string, string | undefined>>,
): Headers {
  const headers = new Headers(request.headers);
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) headers.delete(name);
    else headers.set(name, value);
  }
  return headers;
}
