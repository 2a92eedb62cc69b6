/** Playing the upstream's part. undici 6 has only the old handler API, 8 the new one, 7 both. */

import type { Answer } from '@percent-u/core/for-adapters';

interface OldHandler {
  onConnect?(abort: (reason?: Error) => void, context?: unknown): void;
  onHeaders?(status: number, rawHeaders: Buffer[], resume: () => void, statusText: string): void;
  onData?(chunk: Buffer): void;
  onComplete?(trailers: Buffer[]): void;
  onError?(error: unknown): void;
}

interface NewHandler {
  onRequestStart(controller: Controller, context: unknown): void;
  onResponseStart?(controller: Controller, status: number, headers: object, text: string): void;
  onResponseData?(controller: Controller, chunk: Buffer): void;
  onResponseEnd?(controller: Controller, trailers: object): void;
  onResponseError?(controller: Controller, error: unknown): void;
}

export type DispatchHandler = OldHandler | NewHandler;

export type HeaderField = [name: string, value: string];

/** undici's DispatchController, for an answer small enough to need no back-pressure. */
class Controller {
  aborted = false;
  paused = false;
  reason: unknown = null;
  /** undici 8's fetch reads the headers from here alone. */
  rawHeaders: Buffer[] = [];
  rawTrailers: Buffer[] = [];

  abort(reason: unknown = new Error('The request was aborted')): void {
    if (this.aborted) return;
    this.aborted = true;
    this.reason = reason;
  }

  pause(): void {}

  resume(): void {}
}

export function respond(
  anyHandler: DispatchHandler,
  answer: Answer,
  method: string,
  moreFields: readonly HeaderField[] = [],
): void {
  const handler = toNewApi(anyHandler);
  const { status, statusText, body } = answer;
  const fields = [...moreFields, ...Object.entries(answer.headers)];
  const headers = headersOf(fields);
  const controller = new Controller();
  controller.rawHeaders = fields.flat().map((text) => Buffer.from(text, 'latin1'));

  try {
    handler.onRequestStart(controller, {});
    if (!controller.aborted) handler.onResponseStart?.(controller, status, headers, statusText);
    if (!controller.aborted && body !== '' && method !== 'HEAD') {
      handler.onResponseData?.(controller, Buffer.from(body));
    }
    if (!controller.aborted) {
      handler.onResponseEnd?.(controller, {});
      return;
    }
  } catch (error) {
    controller.abort(error);
  }
  handler.onResponseError?.(controller, controller.reason);
}

/** As undici parses them: a name that is repeated has an array. */
function headersOf(fields: readonly HeaderField[]): object {
  const headers = new Map<string, string | string[]>();
  for (const [name, value] of fields) {
    const earlier = headers.get(name);
    headers.set(name, earlier === undefined ? value : [earlier, value].flat());
  }
  return Object.fromEntries(headers);
}

export function fail(handler: DispatchHandler, error: Error): void {
  toNewApi(handler).onResponseError?.(new Controller(), error);
}

function toNewApi(handler: DispatchHandler): NewHandler {
  if ('onRequestStart' in handler) return handler;
  return {
    onRequestStart: (controller, context) =>
      handler.onConnect?.((reason) => controller.abort(reason), context),
    onResponseStart: ({ rawHeaders, resume }, status, _headers, statusText) =>
      handler.onHeaders?.(status, rawHeaders, resume, statusText),
    onResponseData: (_controller, chunk) => handler.onData?.(chunk),
    onResponseEnd: ({ rawTrailers }) => handler.onComplete?.(rawTrailers),
    onResponseError: (_controller, error) => handler.onError?.(error),
  };
}
