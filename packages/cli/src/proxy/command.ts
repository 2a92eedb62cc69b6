import type { Command } from 'commander';
import { addAdapterFlags, addRepairFlags } from '../repair-flags.js';
import { addProxyFlags, type ProxyFlags } from './flags.js';
import { blameVariables, readVariables } from './variables.js';

const HELP = `
Each flag can also be set as an environment variable: --upstream is PERCENT_U_UPSTREAM, and
--config is PERCENT_U_CONFIG. A switch takes true, false, 1 or 0, and a repeatable flag takes a
comma-separated list. A flag wins over its variable, and both win over the configuration file.

Examples:
  percent-u proxy --upstream http://127.0.0.1:3000
  percent-u proxy --upstream http://127.0.0.1:3000 --mode redirect --skip-path /signed
  percent-u proxy --upstream http://127.0.0.1:3000 --config percent-u.json --forms --cookie city
  percent-u proxy --upstream http://app:3000 --listen 0.0.0.0:8080 --forwarded append
  percent-u proxy --upstream http://127.0.0.1:80 --listen '[::]:443' \\
    --tls-cert fullchain.pem --tls-key key.pem --admin-listen 127.0.0.1:9090`;

export function defineProxy(program: Command): void {
  const command = program
    .command('proxy')
    .usage('--upstream <url> [options]')
    .summary('run a reverse proxy that repairs URLs in front of any HTTP server')
    .description('Runs a reverse proxy that repairs URLs in front of any HTTP server.')
    .addHelpText('after', HELP);

  addProxyFlags(command);
  addRepairFlags(addAdapterFlags(command)).action(async () => {
    readVariables(command, process.env);
    // Loaded only now, with Node's servers, so that the other subcommands start fast.
    const { serve } = await import('./serve.js');
    try {
      await serve(command.opts<ProxyFlags>());
    } catch (error) {
      throw blameVariables(command, error);
    }
  });
}
