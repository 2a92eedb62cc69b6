#!/usr/bin/env node
import { createRequire } from 'node:module';
import { ClosedPipe, Failure, printError, USAGE_STATUS, writeOutput } from '@percent-u/io';
import { Command, CommanderError } from 'commander';
import { defineCheck } from './check/command.js';
import { defineFix } from './fix/command.js';
import { defineProxy } from './proxy/command.js';
import { defineRedirects } from './redirects/command.js';
import { defineScan } from './scan/command.js';
import { defineScript } from './script/command.js';

const { version } = createRequire(import.meta.url)('../package.json') as { version: string };

/** What commander prints for --help and --version. It is written at the end, where a failure shows. */
const help: string[] = [];

const program = new Command('percent-u')
  .description('Repairs old links that have %uHHHH escapes or text in a legacy charset.')
  .version(version)
  .exitOverride()
  .configureOutput({
    writeOut: (text) => help.push(text),
    // It adds its own prefix, and puts a suggestion on a second line.
    outputError: (text) => printError(text.replace(/^error: |\n$/g, '').replace('\n(Did', ' (Did')),
  })
  .addHelpText(
    'after',
    `
Examples:
  percent-u redirects access.log --site http://127.0.0.1:3000 --format nginx > old-links.conf
  percent-u check site/
  percent-u fix --explain '/wiki/%u65E5%u672C'

Those need no configuration. To repair requests as they come, write one for the proxy or an adapter:
  percent-u scan access.log --write-config percent-u.json
  percent-u proxy --config percent-u.json --upstream http://127.0.0.1:3000 --mode auto`,
  );

defineRedirects(program);
defineScan(program);
defineScript(program);
defineProxy(program);
defineCheck(program);
defineFix(program);

// A writer learns of a failure from its callback. With no listener, the event would crash the process.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

// No top-level await: a subcommand's chunk may import from this one, and would wait for it for ever.
program
  .parseAsync()
  .finally(() => writeOutput(help.join('')))
  .catch((error: unknown) => {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : USAGE_STATUS;
    } else if (!(error instanceof ClosedPipe)) {
      printError(error instanceof Error ? error.message : String(error));
      process.exitCode = error instanceof Failure ? error.status : 1;
    }
  });
