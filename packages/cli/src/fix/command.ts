import { Failure, USAGE_STATUS } from '@percent-u/io';
import { type Command, InvalidArgumentError } from 'commander';
import { addRepairFlags } from '../repair-flags.js';
import type { FixFlags } from './run.js';

export function defineFix(program: Command): void {
  const command = program
    .command('fix')
    .summary('repair URLs, a list of them, or the links in one file')
    .description(
      'Repairs the URLs that you give as arguments, or else a list with one URL a line, and ' +
        'writes the result to standard output. Everything that needs no repair is copied byte ' +
        'for byte. A line that cannot be repaired is also copied, and named on standard error.',
    )
    .argument('[url...]', 'the URLs to repair; without any, standard input is read')
    .option(
      '--file <path>',
      'read this list, or repair only the links in this HTML, XML, JSON, CSV, TSV, Markdown, MDX or CSS file',
      parseOnlyFile,
    )
    .option('--check', 'only name the URLs that need repair, and exit with status 1 if any do')
    .option('--explain', 'say what is wrong with each URL, and which flags would repair it');

  addRepairFlags(command)
    .addHelpText(
      'after',
      `
Examples:
  percent-u fix '/wiki/%u65E5%u672C'
  percent-u fix --file old.txt > new.txt
  percent-u fix --check --file sitemap.txt
  percent-u fix --explain '/search?q=%93%FA%96%7B'

The exit status is 1 if something could not be repaired, read or written, and
2 if the arguments are invalid. To repair a whole site, use "percent-u check".`,
    )
    .action(async (urls: string[], flags: FixFlags) => {
      if (urls.length > 0 && flags.file !== undefined) {
        throw new Failure('--file cannot be used together with URL arguments', USAGE_STATUS);
      }
      const { runFix } = await import('./run.js');
      await runFix(urls, flags);
    });
}

// Commander would keep the last one, and the lines of the others would be lost without a word.
function parseOnlyFile(path: string, earlier: string | undefined): string {
  if (earlier !== undefined) throw new InvalidArgumentError('It can be given only once.');
  return path;
}
