import { FORMATS, formatOfPath, parseHost } from '@percent-u/documents';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { addRepairFlags, collect } from '../repair-flags.js';
import type { CheckFlags } from './run.js';

export function defineCheck(program: Command): void {
  const command = program
    .command('check')
    .summary("find and repair old links in a site's own files")
    .description(
      'Lists the old links in HTML, XML, JSON, CSV, Markdown, MDX and CSS files, each with its repair. ' +
        'With --write it repairs them in place and leaves every other byte as it is. Escapes ' +
        'outside links, such as those in scripts, are pointed out but never rewritten.',
    )
    .argument('<path...>', 'files and folders to check')
    .option('--write', 'repair the files in place')
    .option(
      '--host <name>',
      "also treat links to this host as the site's own; repeatable; '*' means all hosts",
      parseHosts,
    )
    .option('--exclude <pattern>', 'skip what matches this .gitignore pattern; repeatable', collect)
    .addOption(
      new Option('--format <name>', 'read every file in this format, whatever its extension')
        .choices(FORMATS)
        .argParser(parseFormat),
    )
    .option('--write-config <file>', "save the links' charsets in this new configuration file")
    .option('--json', 'print the report as JSON');

  addRepairFlags(command)
    .addHelpText(
      'after',
      `
Examples:
  percent-u check site/
  percent-u check --write-config percent-u.json site/
  percent-u check --write --host www.example.com site/
  percent-u check --charset shift_jis --exclude 'archive/' .

The exit status is 1 if one of the site's own links is left unrepaired, or if a
file could not be read or written. Invalid arguments give exit status 2.`,
    )
    .action(async (paths: string[], flags: CheckFlags) => {
      const { runCheck } = await import('./run.js');
      await runCheck(paths, flags);
    });
}

function parseHosts(list: string, earlier: readonly string[] = []): string[] {
  const hosts = list.split(',').map(parseHost);
  if (hosts.every((host) => host !== undefined)) return [...earlier, ...hosts];
  throw new InvalidArgumentError("It takes a host such as www.example.com, or '*' for all.");
}

function parseFormat(name: string): string {
  const lower = name.toLowerCase();
  const format = FORMATS.find((known) => known === lower) ?? formatOfPath(`.${lower}`);
  if (format) return format;
  throw new InvalidArgumentError(`The formats are ${FORMATS.join(', ')}.`);
}
