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
        'a map for nginx, Apache or an .htaccess file. With --site or --pages, it needs no repair ' +
        'option: it finds the reading of each link that reaches a page. A GET can have effects, so ' +
        'prefer a staging copy for --site.',
    )
    .argument('[file...]', 'the logs to read (default: standard input, also named by -)')
    .addOption(
      new Option('--format <format>', 'what to print')
        .choices(['csv', 'json', 'nginx', 'apache', 'htaccess'])
        .default('csv'),
    )
    .option('--url-field <name>', 'the field or column that holds the URL, such as request.uri')
    .optionsGroup('Proving the repairs:')
    .option(
      '--pages <file>',
      "a sitemap, a list of URLs or a static site's folder; repeatable",
      collect,
    )
    .option('--site <url>', 'the site to ask, such as http://127.0.0.1:3000')
    .option('--header <header>', "send this header, as in 'Host: example.com'; repeatable", collect)
    .option('--missing <text>', 'text that only a missing page has; repeatable', parseMissing)
    .option('--check', 'list the links that still do not reach their page, and write no map')
    .option('--concurrency <number>', 'how many requests to send at a time', parseConcurrency, 4)
    .option('--timeout <seconds>', 'how long the site may take to answer', parseSeconds, 10);

  addRepairFlags(command)
    .addHelpText(
      'after',
      `
Results with --site or --pages:
  repaired  The repaired link reaches a page.
  found     The options give no repair that works, but one other reading does.
  unproved  The site or the list cannot tell, or the site only guesses at a page.
  harmed    The link works as it is, and its repair does not.
  gone      No reading reaches a page.
  error     The site did not answer, refused us, or changed during the run.

Examples:
  percent-u redirects access.log --pages sitemap.xml > old-links.csv
  percent-u redirects access.log --site http://127.0.0.1:3000 --format nginx > old-links.conf
  percent-u redirects access.log --site https://example.com --check

The exit status is 1 if a link is harmed (with --check, if one is listed) or has
an error, or if a file could not be read. It is 2 for invalid arguments.`,
    )
    .action(async (files: string[], flags: RedirectsFlags) => {
      const { runRedirects } = await import('./run.js');
      await runRedirects(files, flags);
    });
}

function parseMissing(text: string, earlier?: readonly string[]): string[] {
  if (text.trim() !== '') return collect(text, earlier);
  throw new InvalidArgumentError('It takes some text.');
}

function parseConcurrency(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MAX_CONCURRENCY) return Number(text);
  throw new InvalidArgumentError(`It takes a whole number from 1 to ${MAX_CONCURRENCY}.`);
}

function parseSeconds(text: string): number {
  if (Number(text) >= 0.001 && Number(text) <= MAX_TIMEOUT) return Number(text);
  throw new InvalidArgumentError(`It takes seconds above 0 and up to ${MAX_TIMEOUT}, such as 0.5.`);
}
