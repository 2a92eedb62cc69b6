import { type Command, InvalidArgumentError, Option } from 'commander';
import { addRepairFlags, collect } from '../repair-flags.js';
import type { RedirectsFlags } from './run.js';

const MAX_CONCURRENCY = 64;
const MAX_TIMEOUT = 3600;

export function defineRedirects(program: Command): void {
  const command = program
    .command('redirects')
    .summary('list the old links in access logs, prove their repairs, and write a redirect map')
    .description(
      'Lists every old link in your access logs with its repair, busiest first, or writes them as ' +
        'a map for nginx or Apache. With --site, it asks the running site whether each repair ' +
        'reaches a page, and tries the other readings of a link where it does not. A GET can have ' +
        'effects, so prefer a staging copy.',
    )
    .argument('[file...]', 'the logs to read (default: standard input, also named by -)')
    .addOption(
      new Option('--format <format>', 'what to print')
        .choices(['csv', 'json', 'nginx', 'apache', 'htaccess'])
        .default('csv'),
    )
    .option('--url-field <name>', 'the field or column that holds the URL, such as request.uri')
    .optionsGroup('Asking the site:')
    .option('--site <url>', 'the site to ask, such as http://127.0.0.1:3000')
    .option('--header <header>', "send this header, as in 'Host: example.com'; repeatable", collect)
    .option('--concurrency <number>', 'how many requests to send at a time', parseConcurrency, 4)
    .option('--timeout <seconds>', 'how long the site may take to answer', parseSeconds, 10);

  addRepairFlags(command)
    .addHelpText(
      'after',
      `
Results with --site:
  repaired  The repaired link reaches a page.
  found     The options give no repair that works, but one other reading does.
  unproved  The site cannot tell, as when it answers 200 to anything there.
  harmed    The link works as it is, and its repair does not.
  gone      No reading reaches a page.
  error     The site did not answer, or answered 401, 429 or 5xx.

Examples:
  percent-u redirects access.log --config percent-u.json > old-links.csv
  percent-u redirects access.log --site http://127.0.0.1:3000 --format nginx > old-links.conf

The exit status is 1 if a link is harmed or has an error, or if a log could not
be read. It is 2 for invalid arguments.`,
    )
    .action(async (files: string[], flags: RedirectsFlags) => {
      const { runRedirects } = await import('./run.js');
      await runRedirects(files, flags);
    });
}

function parseConcurrency(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MAX_CONCURRENCY) return Number(text);
  throw new InvalidArgumentError(`It takes a whole number from 1 to ${MAX_CONCURRENCY}.`);
}

function parseSeconds(text: string): number {
  if (Number(text) >= 0.001 && Number(text) <= MAX_TIMEOUT) return Number(text);
  throw new InvalidArgumentError(`It takes seconds above 0 and up to ${MAX_TIMEOUT}, such as 0.5.`);
}
