import { setTimeout as sleep } from 'node:timers/promises';

const MIN_GAP_MS = 25;
const MAX_GAP_MS = 1000;
const RECOVERY = 0.9;

/** Spaces out the requests of all workers, once the site has asked for that. */
export class Pace {
  #nextStart = 0;
  #gap = 0;

  /** Resolves when the next request may start. */
  async turn(signal: AbortSignal): Promise<void> {
    while (performance.now() < this.#nextStart) {
      await sleep(Math.ceil(this.#nextStart - performance.now()), undefined, { signal });
    }
    this.#nextStart = performance.now() + this.#gap;
  }

  slowDown(pauseMs: number): void {
    this.#gap = Math.min(Math.max(2 * this.#gap, MIN_GAP_MS), MAX_GAP_MS);
    this.#nextStart = Math.max(this.#nextStart, performance.now() + pauseMs);
  }

  speedUp(): void {
    this.#gap = Math.floor(this.#gap * RECOVERY);
  }
}

/** The milliseconds that a `Retry-After` header asks for. It holds seconds or a date. */
export function pauseAskedBy(header: string | undefined): number | undefined {
  if (header === undefined) return undefined;
  const pause = /^\d+$/.test(header) ? 1000 * Number(header) : Date.parse(header) - Date.now();
  return pause >= 0 ? pause : undefined;
}
