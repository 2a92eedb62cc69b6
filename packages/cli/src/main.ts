#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { defineCheck } from './check/command.js';
import { Failure, printError, USAGE_STATUS } from './failure.js';
import { defineFix } from './fix/command.js';
import { ClosedPipe } from './output.js';
import { defineProxy } from './proxy/command.js';
import { defineScan } from './scan/command.js';

const { version } = createRequire(import.meta.url)('../package.json') as { version: string };

const program = new Command('percent-u')
  .description('Repairs URLs with %uHHHH escapes, as written by escape() and old .NET.')
  .version(version)
  .exitOverride()
  .configureOutput({
    outputError: (text) =>
      printError(
        text
          .replace(/^error: /, '')
          .trim()
          .replace('\n(Did', ' (Did'),
      ),
  })
  .addHelpText(
    'after',
    `
Examples:
  percent-u scan access.log                          Do I need this, and with which options?
  percent-u proxy --upstream http://127.0.0.1:3000   Mend a site with no change to it
  percent-u fix '/wiki/%u65E5%u672C'                 Repair a URL, or a list of them`,
  );

defineProxy(program);
defineCheck(program);
defineFix(program);
defineScan(program);

// Whoever writes learns of a failure from the callback. Unheard, the event prints a stack trace.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

// No top-level await: a subcommand's chunk may import from this one, and would wait for it for ever.
program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : USAGE_STATUS;
  } else if (!(error instanceof ClosedPipe)) {
    printError(error instanceof Error ? error.message : String(error));
    process.exitCode = error instanceof Failure ? error.status : 1;
  }
});
