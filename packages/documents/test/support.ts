import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LinkPool } from '@percent-u/analysis';
import { onTestFinished } from 'vitest';
import { checkFiles, fixFile } from '../src/index.js';
import { createDocumentRepairer } from '../src/repair.js';

export const OLD = '<a href="/%u6771">';
export const NEW = '<a href="/%E6%9D%B1">';

/** Returns a function from a document to its findings and its repaired `bytes`. */
export function repairerOf(options = {}, hosts = []) {
  const repair = createDocumentRepairer({ options, hosts });
  return (bytes, origin) => {
    const { findings, repairedBytes } = repair(bytes, origin);
    return { ...findings, bytes: repairedBytes() };
  };
}

/** A folder with these files. Each character of a name is one byte. */
export function siteOf(files = {}) {
  const root = fs.mkdtempSync(join(tmpdir(), 'percent-u-site-'));
  const path = (name) => join(root, name);
  const bytesOf = (name) => Buffer.concat([Buffer.from(`${root}/`), Buffer.from(name, 'latin1')]);
  onTestFinished(() => fs.promises.rm(root, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(bytesOf(name.replace(/[^/]*$/, '')), { recursive: true });
    fs.writeFileSync(bytesOf(name), content);
  }
  const read = (name) => fs.readFileSync(bytesOf(name), 'utf8');

  return {
    path,
    read,
    /** What has become of the files that the folder was made with. */
    files: () => Object.fromEntries(Object.keys(files).map((name) => [name, read(name)])),
    /** The results, by the paths of their files. */
    async check(settings = {}, names = ['.']) {
      const results = {};
      const all = { options: {}, pool: new LinkPool(), ...settings };
      for await (const result of checkFiles(names.map(path), all)) {
        results[result.path.slice(root.length + 1)] = result;
      }
      return results;
    },
    async fix(name, options = {}) {
      const results = [];
      for await (const fixed of fixFile(path(name), options)) results.push(fixed);
      const bytes = Buffer.concat(results.map(({ output }) => output));
      return { bytes, text: String(bytes), entries: results.flatMap(({ entries }) => entries) };
    },
  };
}
