import { type Adapter, LEGACY_CHANNEL } from '@percent-u/core/for-adapters';

/** Looked up and not imported, since Workers and browsers have no such module. */
interface Runtime {
  readonly process?: {
    getBuiltinModule?(
      id: string,
    ): { channel(name: string): Adapter<Request>['channel'] } | undefined;
  };
}

export const FETCH_ADAPTER: Adapter<Request> = {
  methodOf: ({ method }) => method,
  headerOf: ({ headers }, name) => headers.get(name),
  headersOf: ({ headers }) => headers,
  hostOf: ({ url }) => url.split('/', 3)[2],
  channel: (globalThis as Runtime).process
    ?.getBuiltinModule?.('node:diagnostics_channel')
    ?.channel(LEGACY_CHANNEL),
};
