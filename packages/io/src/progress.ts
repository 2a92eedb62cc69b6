const INTERVAL_MS = 500;
const CLEAR_LINE = '\r\x1b[K';

let isShown = false;

/** Erases the progress line, so that other output can take its place. It comes back by itself. */
export function clearProgress(): void {
  if (isShown) process.stderr.write(CLEAR_LINE);
  isShown = false;
}

/** On a terminal, keeps one line on standard error up to date while long work runs. */
export async function withProgress<Result>(
  describe: () => string,
  work: () => Promise<Result>,
): Promise<Result> {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === 'dumb') return work();

  const timer = setInterval(() => {
    // A line that wraps cannot be cleared. A terminal that does not know its width says 0.
    stderr.write(CLEAR_LINE + describe().slice(0, (stderr.columns || 80) - 1));
    isShown = true;
  }, INTERVAL_MS);
  try {
    return await work();
  } finally {
    clearInterval(timer);
    clearProgress();
  }
}
