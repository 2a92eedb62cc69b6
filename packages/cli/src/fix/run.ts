import { createJudge, type Judge } from '@percent-u/analysis';
import { detectsCharsets, formatOfPath } from '@percent-u/documents';
import type { Chunks } from '@percent-u/io';
import { Input, STANDARD_INPUT, statsOf, writeErrors } from '@percent-u/io';
import { optionsOf, type RepairFlags } from '../repair-flags.js';
import { explainerFor } from './explain.js';
import { judgeArgument } from './judge.js';
import { fixList } from './list.js';
import { type Fixed, type Modes, print } from './printer.js';

/** A chunk's results are held until it is written, and are many times its size. */
const CHUNK_SIZE = 8 * 1024;

export interface FixFlags extends RepairFlags {
  readonly file?: string;
  readonly check?: boolean;
  readonly explain?: boolean;
}

export async function runFix(urls: readonly string[], flags: FixFlags): Promise<void> {
  const options = optionsOf(flags);
  const judge = createJudge(options);
  const modes: Modes = {
    check: flags.check,
    explain: flags.explain ? explainerFor(judge) : undefined,
  };

  if (urls.length > 0) {
    await warnOfPaths(urls, modes);
    return print(fixArguments(urls, judge), modes);
  }
  const path = flags.file ?? STANDARD_INPUT;
  const input = new Input(path);
  const { name, realPath: file } = input;
  const format = formatOfPath(path.replace(/\.gz$/i, ''));
  const source = format && { name, format, file };
  // Only a file can be read twice. An explanation is of one link alone, as a server would meet it.
  const pools = file && !flags.explain && detectsCharsets(options);
  // These are loaded on demand, because they would slow the start of every other run.
  const settled = pools
    ? await (await import('./pooling.js')).pooledOptionsOf(new Input(path).bytes(), source, options)
    : options;
  const chunks = inSmallChunks(input.bytes());
  const results = source
    ? (await import('./document.js')).fixDocument(chunks, source, options, settled)
    : fixList(chunks, { name, judge: createJudge(settled), everyLine: flags.explain });
  for await (const fixed of results) await print(fixed, modes);
}

async function* inSmallChunks(chunks: Chunks): Chunks {
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += CHUNK_SIZE) yield chunk.subarray(at, at + CHUNK_SIZE);
  }
}

function fixArguments(urls: readonly string[], judge: Judge): Fixed {
  let output = '';
  const entries = urls.map((url, index) => {
    const text = url.trim();
    const { repaired, reason, warning } = judgeArgument(text, judge) ?? {};
    output += `${url.replace(text, () => repaired ?? text)}\n`;
    return {
      place: `argument ${index + 1}`,
      text,
      repaired,
      reason,
      warning,
      isNoUrl: text === '',
    };
  });
  return { output, entries };
}

/** Without this, `fix --check .` would pass and never open a file. */
async function warnOfPaths(urls: readonly string[], { check }: Modes): Promise<void> {
  const warnings = urls.flatMap((url) => {
    const kind = kindOfPath(url);
    // An argument such as /home or / is far more likely to be a URL than a folder.
    const isAbsolute = url.startsWith('/');
    if (!kind || (isAbsolute && kind === 'folder')) return [];
    if (check && !isAbsolute) process.exitCode = 1;
    const advice = kind === 'file' ? ', or use --file for a list of URLs' : '';
    return `${url} is a ${kind}, but was taken as a URL; to find the old links in it, use "percent-u check"${advice}`;
  });
  await writeErrors(warnings);
}

function kindOfPath(argument: string): 'file' | 'folder' | undefined {
  // On Windows, looking up a URL such as //host/path would contact that host.
  if (/^[\\/]{2}/.test(argument)) return undefined;
  try {
    return statsOf(argument).isDirectory() ? 'folder' : 'file';
  } catch {
    return undefined;
  }
}
