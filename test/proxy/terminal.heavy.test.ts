import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { HOST, listen, send } from '../support/http.js';
import { COMMAND, findProgram, start } from '../support/programs.js';

const script = findProgram('script', 'apt-get install bsdutils');
const CTRL_S = '\x13';

test.skipIf(!script)(
  'a stalled terminal costs lines, and holds up neither requests nor the exit',
  async () => {
    const app = createServer({ maxHeaderSize: 1 << 20 }, (_, response) => response.end());
    const flags = `--upstream http://${HOST}:${await listen(app)} --listen ${HOST}:0 --admin-listen ${HOST}:0`;
    // `script` gives the proxy a real terminal, and passes on its exit status.
    const line = `echo pid $$; exec "$NODE" "$COMMAND" proxy ${flags} --log all`;
    const terminal = start(script, ['-qec', line, '/dev/null'], {
      env: { NODE: process.execPath, COMMAND, SHELL: '/bin/sh' },
    });
    const [pid, adminPort, port] = (
      await terminal.printed(/pid (\d+).*admin on \S+:(\d+).*listening on \S+:(\d+)\r/s)
    )
      .slice(1)
      .map(Number);
    onTestFinished(() => void (terminal.child.exitCode === null && process.kill(pid, 'SIGKILL')));
    await send(port, '/shown');
    await terminal.printed(/"url":"\/shown"/);

    terminal.child.stdin.write(CTRL_S);
    for (let count = 0; count < 40; count++) {
      expect((await send(port, `/${'a'.repeat(100_000)}`)).status).toBe(200);
    }
    expect((await send(adminPort, '/metrics')).body).toMatch(/dropped_log_lines_total [1-9]/);
    process.kill(pid, 'SIGTERM');
    expect((await terminal.exited).status).toBe(0);
  },
);
