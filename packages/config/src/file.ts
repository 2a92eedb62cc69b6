import { closeSync, openSync, readSync } from 'node:fs';
import { describe, escapeUnit, type KeyPath } from '@percent-u/core/for-tools';
import {
  findNodeAtLocation,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { type ConfigOptions, type Configuration, optionsFrom, reasonOf } from './configuration.js';

/** Far above any real configuration, so that a log given by mistake is refused at once. */
const MAX_BYTES = 1024 * 1024;

/** The values that the core's messages offer and that a file cannot hold. */
const NOT_IN_JSON = /(?:, or a function that returns one| or Infinity)(?=; got)/;

const NOT_VALID = 'the configuration is not valid JSON';

interface ConfigFile {
  readonly configuration: Configuration;
  readonly options: ConfigOptions;
}

/** Reads and checks a configuration file. An error names the file, and the line and column at fault. */
export function readConfigFile(file: string | URL): ConfigFile {
  const message = (reason: string, position = ''): string =>
    `percent-u: ${file}${position}: ${reason}`.replace(
      /[\p{Control}\p{Bidi_Control}]/gu,
      escapeUnit,
    );

  let text: string | undefined;
  try {
    text = readText(file);
  } catch (cause) {
    throw new Error(message(`cannot read the configuration: ${causeOf(cause)}`), { cause });
  }
  if (text === undefined) throw new Error(message('a configuration may be up to 1 MiB long'));

  const root = parse(text);
  if ('fault' in root) {
    const position = root.offset === undefined ? '' : positionOf(text, root.offset);
    throw new SyntaxError(message(root.fault, position));
  }
  const configuration = JSON.parse(text) as Configuration;
  try {
    return { configuration, options: optionsFrom(configuration) };
  } catch (error) {
    const { keyPath } = error as { keyPath?: KeyPath };
    if (keyPath === undefined) throw error;
    const reason = reasonOf(error).replace(NOT_IN_JSON, '');
    throw new TypeError(message(reason, positionOf(text, offsetOf(root, keyPath))));
  }
}

/** `undefined` if there is too much. A pipe or a device has no size to ask for, and may never end. */
function readText(file: string | URL): string | undefined {
  const bytes = new Uint8Array(MAX_BYTES + 1);
  const descriptor = openSync(file, 'r');
  try {
    for (let length = 0; length <= MAX_BYTES; ) {
      const count = readSync(descriptor, bytes, length, bytes.length - length, null);
      // TextDecoder drops a BOM.
      if (count === 0)
        return new TextDecoder('utf-8', { fatal: true }).decode(bytes.subarray(0, length));
      length += count;
    }
    return undefined;
  } finally {
    closeSync(descriptor);
  }
}

/** Taken from "ENOENT: no such file or directory, open…", since only Node has getSystemErrorMap. */
function causeOf(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA') return 'it is not saved as UTF-8';
  return /^E[A-Z]+: ([^,]+)/.exec(message)?.[1] ?? message;
}

/** The syntax tree, which knows where each key is, or the first fault. */
function parse(text: string): Node | { fault: string; offset?: number } {
  const errors: ParseError[] = [];
  let root: Node | undefined;
  let repeated: Node | undefined;
  try {
    root = parseTree(text, errors, { disallowComments: true });
    repeated = root && findRepeatedKey(root);
  } catch {
    // Only the stack can overflow here.
    return { fault: `${NOT_VALID}: it is nested too deeply` };
  }
  const [error] = errors;
  if (error) return { fault: `${NOT_VALID}: ${syntaxFaultOf(error, text)}`, offset: error.offset };
  if (!repeated) return root as Node;
  return { fault: `the key ${describe(repeated.value)} is given twice`, offset: repeated.offset };
}

/** The parser's own names for faults, such as PropertyNameExpected, point away from the usual cause. */
function syntaxFaultOf({ error, offset }: ParseError, text: string): string {
  const name = printParseErrorCode(error);
  const [character] = text.slice(offset, offset + 2);
  if (character === undefined) return text.trim() ? 'it ends too early' : 'it is empty';
  if (name.includes('Comment')) return 'it cannot have comments';
  if (name === 'InvalidSymbol') {
    return `unexpected '${character}'; keys and text need straight double quotes`;
  }
  if (name.endsWith('Expected')) {
    return `unexpected '${character}'; look for an extra or missing comma, or a missing value`;
  }
  return name.replace(/\B[A-Z]/g, ' $&').toLowerCase();
}

/** JSON lets the last of two equal keys win, which would lose a setting in silence. */
function findRepeatedKey({ type, children = [] }: Node): Node | undefined {
  const seen = new Set<unknown>();
  for (const child of children) {
    const key = type === 'object' ? child.children?.[0] : undefined;
    if (key && seen.has(key.value)) return key;
    seen.add(key?.value);
    const repeated = findRepeatedKey(child);
    if (repeated) return repeated;
  }
  return undefined;
}

/** Where the key or the item at the end of the keys starts. */
function offsetOf(root: Node, keys: KeyPath): number {
  const node = findNodeAtLocation(root, [...keys]) ?? root;
  return (node.parent?.type === 'property' ? node.parent : node).offset;
}

function positionOf(text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return `:${lines.length}:${(lines.at(-1) as string).length + 1}`;
}
