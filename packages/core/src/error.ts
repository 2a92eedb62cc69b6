const NAMES = ['too-long', 'ambiguous-path', 'lone-surrogate', 'legacy-encoding'] as const;

export type ErrorCode = (typeof NAMES)[number];

/** Every `code` of a {@link PercentUError}. Later releases may add to it. */
export const ERROR_CODES: typeof NAMES = Object.freeze(NAMES);

/** A refusal. The message holds at most a short, escaped excerpt of the URL, so it can be logged. */
export class PercentUError extends URIError {
  readonly code: ErrorCode;
  /** 414 for `too-long`, else 400. */
  readonly status: number;
  /** The same as `status`, under the name that Fastify reads. */
  readonly statusCode: number;
  /** As in http-errors: the message is meant for the client. Without it, NestJS answers 500. */
  readonly expose = true;
  /** Where the part at fault starts in the original, in UTF-16 units; 0 if none is. */
  readonly offset: number;
  /** With `legacy-encoding`: the URL to ask for instead. */
  declare readonly repaired?: string;

  constructor(code: ErrorCode, message: string, details?: { offset?: number; repaired?: string }) {
    super(message);
    this.name = 'PercentUError';
    this.code = code;
    this.status = code === 'too-long' ? 414 : 400;
    this.statusCode = this.status;
    this.offset = details?.offset ?? 0;
    if (details?.repaired !== undefined) this.repaired = details.repaired;
  }
}
