import { expect, test } from 'vitest';
import { ROOT, start } from './support/programs.js';

// The input fills a third of the heap. Its repair, or a list of its parts, would not fit beside it.
test.each([
  ['', '%u65E5'],
  ['%u65E5', '%'],
  ['%u65E5', '/%'],
  ['?%u65E5', '&'],
  ['?', '%E9'],
  ['?q=', '%E9'],
  ['?q=%FF%FE', '%E5e'],
  ['', '%2525u65E5'],
])('16 MB of %j and then %j is refused under a 48 MB heap', async (first, unit) => {
  const program = `import { createNormalizer } from 'percent-u';
    const [first, unit] = process.argv.slice(1);
    const input = first + unit.repeat(16e6 / unit.length);
    const options = { charset: 'latin1', strayPercent: true, doubleEncoded: true, ignoreParams: ['a'] };
    for (const read of Object.values(createNormalizer(options))) {
      try {
        console.log(read(input).error.code);
      } catch (error) {
        console.log(error.code);
      }
    }`;
  const args = ['--max-old-space-size=48', '--input-type=module', '--eval', program, first, unit];
  const { stdout, stderr } = await start(process.execPath, args, { cwd: ROOT }).exited;
  expect(stdout, stderr).toBe('too-long\n'.repeat(4));
});
