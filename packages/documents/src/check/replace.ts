import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { sep } from 'node:path';

export const COPY_NAME = /\.percent-u-[a-z\d]+\.tmp$/;

/**
 * Writes a copy beside the file and renames it, so that the file is always either old or new,
 * whatever fails. Returns how many hard links still lead to the old content.
 */
export function replaceFile(path: Buffer, original: Buffer, repaired: Buffer): number {
  // A rename needs no right to write the file itself, but read-only is meant to protect it.
  fs.accessSync(path, fs.constants.W_OK);
  const { mode, uid, gid, nlink } = fs.statSync(path);
  const name = `.percent-u-${Math.random().toString(36).slice(2)}.tmp`;
  const copyPath = Buffer.concat([path.subarray(0, path.lastIndexOf(sep) + 1), Buffer.from(name)]);

  const copy = fs.openSync(copyPath, 'wx', 0o600);
  try {
    try {
      keepOwner(copy, uid, gid);
      if (process.platform === 'linux') keepAttributes(path, copy);
      fs.writeFileSync(copy, repaired);
      fs.fchmodSync(copy, mode & 0o7777);
      fs.fsyncSync(copy);
    } finally {
      fs.closeSync(copy);
    }
    if (!fs.readFileSync(path).equals(original)) throw new Error('it changed while it was checked');
    fs.renameSync(copyPath, path);
  } catch (error) {
    fs.rmSync(copyPath, { force: true });
    throw error;
  }
  return nlink - 1;
}

function keepOwner(copy: number, uid: number, gid: number): void {
  const own = fs.fstatSync(copy);
  if (own.uid === uid && own.gid === gid) return;
  try {
    fs.fchownSync(copy, uid, gid);
  } catch {
    throw new Error('its owner and group could not be kept; run the command as its owner');
  }
}

/**
 * Without its ACL, a file would be closed to the web server or open to its whole group. Node cannot
 * copy one, and GNU `cp` can. It gets descriptors, because an argument has to be UTF-8.
 */
function keepAttributes(path: Buffer, copy: number): void {
  const file = fs.openSync(path, 'r');
  const args = ['--attributes-only', '--preserve=all', '/dev/fd/3', '/dev/fd/4'];
  const { signal } = spawnSync('cp', args, { stdio: ['ignore', 'ignore', 'ignore', file, copy] });
  fs.closeSync(file);
  if (signal) throw new Error(`stopped by ${signal}`);
}
