/** Standard output and standard error, written so that no reader can hold up the proxy. */

import { constants, openSync } from 'node:fs';
import sonicBoom from 'sonic-boom';

/** Past this, lines are dropped: a slow reader must cost neither memory nor requests. */
const MAX_BACKLOG = 1024 * 1024;

export interface Output {
  write(line: string): void;
  /** Resolves once the backlog is written or has failed. With a stalled reader, that is never. */
  flush(): Promise<unknown>;
}

type StandardStream = typeof process.stdout | typeof process.stderr;

export function openOutput(stream: StandardStream, onDropped: () => void = () => {}): Output {
  return stream.isTTY ? openTerminal(stream.fd, onDropped) : openStream(stream, onDropped);
}

/** Node writes to a pipe or a socket without blocking, and says which lines have failed. */
function openStream(stream: StandardStream, onDropped: () => void): Output {
  return {
    write(line: string): void {
      if (stream.writableLength > MAX_BACKLOG) onDropped();
      else stream.write(line, (error) => error && onDropped());
    },
    flush: () => new Promise((resolve) => stream.write('', resolve)),
  };
}

/** Node's own writes to a terminal block, so Ctrl-S or a stalled SSH session would stop everything. */
function openTerminal(fd: number, onDropped: () => void): Output {
  const writer = new sonicBoom.SonicBoom({ fd: withoutBlocking(fd), maxLength: MAX_BACKLOG });
  writer.on('drop', onDropped).on('error', onDropped);
  return {
    write: (line) => void writer.write(line),
    flush: () => new Promise((resolve) => writer.flush(resolve)),
  };
}

/** The writer runs on another thread, but a write that blocks there would still delay the exit. */
function withoutBlocking(fd: number): number {
  try {
    return openSync(
      `/dev/fd/${fd}`,
      constants.O_WRONLY | constants.O_NONBLOCK | constants.O_NOCTTY,
    );
  } catch {
    // Windows has no such path, and after `su` the terminal belongs to another user.
    return fd;
  }
}
