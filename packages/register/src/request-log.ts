import type { EventEmitter } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { IncomingHttpHeaders, ServerHttp2Stream } from 'node:http2';
import type { Server } from 'node:net';
import { clientOf, followRequest, type LogEntry, startEntry } from '@percent-u/node/internal';

type Log = (entry: LogEntry) => void;

/** A server may listen twice, and an app that takes 'checkContinue' often emits 'request' itself. */
const followed = new WeakSet<Server | IncomingMessage>();

/** Call it after the server is hooked, so that the log also sees the requests that the hook answers. */
export function logRequests(server: Server, log: Log): void {
  if (followed.has(server)) return;
  followed.add(server);
  beforeEmit(server, ['session'], (session) =>
    beforeEmit(session, ['stream'], (stream, headers) => followStream(stream, headers, log)),
  );
  const events = ['request', 'checkContinue', 'checkExpectation', 'upgrade'];
  beforeEmit(server, events, (request: IncomingMessage, response) => {
    if (request.httpVersionMajor === 2 || followed.has(request)) return;
    followed.add(request);
    // An upgrade comes with the bare socket, so the status of its answer is not known.
    followRequest(request, response === request.socket ? undefined : response, log);
  });
}

function followStream(stream: ServerHttp2Stream, headers: IncomingHttpHeaders, log: Log): void {
  const { ':authority': host = headers.host, ':method': method, ':path': url } = headers;
  const client = clientOf(stream.session?.socket ?? {});
  const end = startEntry(stream, { client, host, method, url }, log);
  stream.on('close', () => end(stream.sentHeaders?.[':status'] as number | undefined));
}

/** A listener would miss what the hook answers, and one for 'upgrade' changes Node's behaviour. */
function beforeEmit(
  emitter: EventEmitter,
  events: readonly (string | symbol)[],
  callback: (first: never, second: never) => void,
): void {
  const { emit } = emitter;
  emitter.emit = function (this: EventEmitter, event: string | symbol, ...args: never[]): boolean {
    if (events.includes(event)) callback(...(args as [never, never]));
    return emit.call(this, event, ...args);
  };
}
