import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { untilListening } from './http.js';
import { findProgram, scratchFolder, start } from './programs.js';

export const nginx = findProgram('nginx');

/**
 * Runs nginx until the test ends, with `http` inside its http block. Relative paths are under
 * `folder`, and so is `access.log`.
 */
export async function startNginx(port, http, folder = scratchFolder()) {
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off;
    master_process off;
    pid nginx.pid;
    error_log stderr;
    events {}
    http {
      access_log access.log;
      ${temporary.map((name) => `${name}_temp_path ${name};`).join('\n')}
      ${http}
    }`,
  );
  const running = start(nginx, ['-p', folder, '-e', 'stderr', '-c', 'nginx.conf']);
  await untilListening(port, running);
  return { ...running, folder };
}

/** The lines that the comment at the top of a map says to add. */
export function linesOfMap(map) {
  return (map.match(/(?<=^# {3}).*/gm) ?? []).join('\n');
}
