import { statSync } from 'node:fs';
import type { Server } from 'node:net';
import { Server as TlsServer } from 'node:tls';
import type { ConfigOptions } from '@percent-u/config/internal';
import { errorLine } from '@percent-u/io';
import { optionsOf } from '../../repair-flags.js';
import type { ProxyFlags } from '../settings/flags.js';
import { type Credentials, readCredentials } from '../settings/tls-files.js';
import type { Output } from './output.js';

/**
 * On SIGHUP, reads the configuration file and the certificate again, each on its own. The signal is
 * handled with neither too, so that a reload never stops the site.
 */
export function reloadOnHangup(
  server: Server,
  flags: ProxyFlags,
  useOptions: (options: ConfigOptions) => void,
  stderr: Output,
): void {
  function reload(what: string, read: () => void): void {
    try {
      read();
      stderr.write(`reloaded the ${what}\n`);
    } catch (error) {
      stderr.write(errorLine(`${(error as Error).message}; keeping the old ${what}`));
    }
  }

  process.on('SIGHUP', () => {
    const { config } = flags;
    if (config !== undefined) {
      reload('configuration', () => {
        // To read a pipe again would stop every request until something writes to it.
        if (statSync(config, { throwIfNoEntry: false })?.isFile() === false) {
          throw new Error(`${config} is not a regular file, so it cannot be read again`);
        }
        useOptions(optionsOf(flags));
      });
    }
    if (server instanceof TlsServer) {
      reload('certificate', () => server.setSecureContext(readCredentials(flags) as Credentials));
    } else if (config === undefined) {
      stderr.write('nothing to reload: there is no --config and no --tls-cert\n');
    }
  });
}
