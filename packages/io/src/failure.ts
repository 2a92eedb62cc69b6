import { getSystemErrorMap } from 'node:util';
import { forTerminal } from './text.js';

/** The exit status of a usage error. */
export const USAGE_STATUS = 2;

/** Ends the command with one line that names the cause, and no stack trace. */
export class Failure extends Error {
  readonly status: number;

  constructor(message: string, status: number = 1) {
    super(message);
    this.status = status;
  }
}

/** A system error in the system's words ("permission denied"), without Node's code and call. */
export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

export function errorLine(message: string): string {
  return `percent-u: ${forTerminal(message)}\n`;
}

export function printError(message: string): void {
  process.stderr.write(errorLine(message));
}
