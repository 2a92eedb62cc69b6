import { constants } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Failure } from '@percent-u/io';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** A smaller file is read in a moment, whatever it holds. */
const LARGE_FILE_BYTES = 256 * 1024;

/** Under `--write`, a signal takes effect between two files, and so leaves no copy behind. */
export class StopSignals {
  readonly #names: readonly NodeJS.Signals[];
  #received: NodeJS.Signals | undefined;
  readonly #onSignal = (name: NodeJS.Signals): void => {
    this.#received = name;
    // A second signal ends the process at once.
    process.off(name, this.#onSignal);
  };

  constructor(isWriting: boolean) {
    this.#names = isWriting ? STOP_SIGNALS : [];
    this.#listen();
  }

  /** The failure with which to stop, if a signal has come. */
  interruptionBefore(name: string): Failure | undefined {
    if (!this.#received) return undefined;
    const message = `stopped by ${this.#received} before ${name}; no file is half written`;
    return new Failure(message, 128 + constants.signals[this.#received]);
  }

  /** No listener can run while a file is parsed, so for a large one the signals end the process. */
  async whileReading<Result>(bytes: Buffer, parse: () => Result): Promise<Result> {
    if (bytes.length < LARGE_FILE_BYTES || this.#names.length === 0) return parse();
    await deliverSignals();
    for (const name of this.#names) process.off(name, this.#onSignal);
    if (this.#received) process.kill(process.pid, this.#received);
    try {
      return parse();
    } finally {
      this.#listen();
    }
  }

  #listen(): void {
    for (const name of this.#names) process.on(name, this.#onSignal);
  }
}

/** Only a whole turn of the event loop is sure to call the listeners. */
export async function deliverSignals(): Promise<void> {
  await setImmediate();
  await setImmediate();
}
