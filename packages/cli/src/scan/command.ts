import type { Command } from 'commander';
import { addRepairFlags } from '../repair-flags.js';
import type { ScanFlags } from './run.js';

export function defineScan(program: Command): void {
  const command = program
    .command('scan')
    .summary('report on old links in access logs, and configure the proxy or an adapter')
    .description(
      'Reports how many requests in your access logs need repair, where they come from, and ' +
        'which charsets they use. It reads the common, combined, W3C, JSON, LTSV and logfmt ' +
        'formats, CSV and TSV exports, and lists of URLs. Any of them may be gzipped.',
    )
    .argument('[file...]', 'the logs to read (default: standard input, also named by -)')
    .option('--write-config <file>', 'write a configuration for the old links to this new file')
    .option('--url-field <name>', 'the field or column that holds the URL, such as request.uri')
    .option('--json', 'print the report as JSON');

  addRepairFlags(command)
    .addHelpText(
      'after',
      `
Examples:
  percent-u scan /var/log/nginx/access.log*
  percent-u scan access.log --write-config percent-u.json
  percent-u scan access.log --config percent-u.json
  tail -n 100000 access.log | percent-u scan --json

The exit status is 0 whatever the scan finds. It is 1 if a log could not be read
or the configuration could not be written, and 2 for invalid arguments.`,
    )
    .action(async (files: string[], flags: ScanFlags) => {
      const { runScan } = await import('./run.js');
      await runScan(files, flags);
    });
}
