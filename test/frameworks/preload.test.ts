/** Runs the commands of docs/node.md, as printed, on production builds. */

import { cpSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { tableRows } from '../docs/snippets.js';
import { scratchFolder } from '../support/programs.js';
import { launch, project, run, serve, snippetsUnder, WORK } from './support.js';

const PAGE = 'docs/node.md';
const OLD = '/wiki/%u65E5%u672C';
const NEW = '/wiki/%E6%97%A5%E6%9C%AC';
const SHIFT_JIS = '/wiki/%93%FA%96%7B';
const CONFIG = { 'percent-u.json': JSON.stringify({ charset: 'shift_jis' }) };

const APPS = {
  'Next.js': {
    name: 'next',
    template: 'next',
    build: 'next build',
    flags: '--hostname $HOST',
  },
  SvelteKit: { name: '@sveltejs/kit', template: 'sveltekit', build: 'vite build' },
  Nuxt: { name: 'nuxt', template: 'nuxt', build: 'nuxt build' },
  Astro: { name: 'astro', template: 'astro', build: 'astro build' },
  Vite: {
    name: 'vite',
    build: 'vite build',
    flags: '--host $HOST --port $PORT --strictPort',
    files: { 'index.html': '<!doctype html><title>Wiki</title>', 'public/wiki/日本': '日本' },
  },
};

const LINKS = {
  [OLD]: NEW,
  [SHIFT_JIS]: NEW,
  '/page/%u65E5': '/page/%E6%97%A5',
  [`${NEW}?q=%u65E5`]: `${NEW}?q=%E6%97%A5`,
};

/** What each framework answers to those links. Next.js is why fallback mode also replaces a 500. */
const OWN_STATUSES = {
  'Next.js': [500, 500, 500, 200],
  SvelteKit: [400, 400, 400, 200],
  Nuxt: [404, 404, 200, 200],
  Astro: [400, 400, 400, 400],
  Vite: [404, 404, 404, 200],
};

const ROWS = tableRows(PAGE, '| Framework |');

test('the page lists the frameworks that are tested', () => {
  expect(ROWS.map(([framework]) => framework)).toEqual(Object.keys(APPS));
});

describe.each(ROWS)('%s', (framework, version, command) => {
  const { name, template, build, flags = '', files } = APPS[framework];
  const isStatic = template === undefined;
  const titleIn = (response) => (isStatic ? response.body : response.json.title);
  let folder: string;
  beforeAll(async () => {
    folder = project(template ?? name, { template, files: { ...files, ...CONFIG } });
    await run(folder, build);
  });

  test(`is version ${version}`, () => {
    const manifest = readFileSync(join(import.meta.dirname, 'node_modules', name, 'package.json'));
    expect(JSON.parse(manifest).version.split('.', 2).join('.')).toBe(version);
  });

  test('without the preload, an old link does not work', async () => {
    const ask = await serve(folder, `${command.replace(/NODE_OPTIONS=".*" /, '')} ${flags}`);
    expect(titleIn(await ask(NEW))).toBe('日本');
    expect((await ask(OLD)).body).not.toContain('日本');
  });

  test.each(['--import', '--require'])('with %s, it works from the first request', async (flag) => {
    const ask = await serve(folder, `${command.replace('--import', flag)} ${flags}`);
    expect(titleIn(await ask(OLD))).toBe('日本');
    expect(titleIn(await ask(NEW))).toBe('日本');
    expect((await ask('/wiki/..%u002Fsecret')).json.code).toBe('ambiguous-path');
    if (!isStatic) {
      expect((await ask('/wiki/a?q=caf%E9%u2615')).json.q).toBe('café☕');
      expect((await ask('/wiki/a?q=%25u65E5')).json.q).toBe('%u65E5');
    }
    if (name === 'next') expect((await ask('/search?q=%u65E5')).body).toContain('<h1>日</h1>');
    expect(ask.output.stdout + ask.output.stderr).not.toContain('percent-u:');
  });

  test('with a configuration file and a variable', async () => {
    const [example] = snippetsUnder(PAGE, 'Options for the preload');
    const ask = await serve(folder, `${example.replace(/NODE_OPTIONS.*\n/, command)} ${flags}`);
    const { status, headers } = await ask(SHIFT_JIS);
    expect([status, headers.location]).toEqual([301, NEW]);
    expect(titleIn(await ask(NEW))).toBe('日本');
  });

  test('in fallback mode, a redirect takes the place of each error, and of nothing else', async () => {
    const env = { PERCENT_U_CHARSET: 'shift_jis', PERCENT_U_LOG: 'legacy' };
    const serveIn = (mode) =>
      serve(folder, `${command} ${flags}`, { ...env, PERCENT_U_MODE: mode });
    const own = await serveIn('report');
    const ownStatuses = [];
    for (const link of Object.keys(LINKS)) ownStatuses.push((await own(link)).status);
    expect(ownStatuses).toEqual(OWN_STATUSES[framework]);
    // Vite allows one server for a project.
    own.child.kill();
    await own.exited;

    const ask = await serveIn('fallback');
    const expected = [];
    for (const [index, [link, repaired]] of Object.entries(LINKS).entries()) {
      const ownStatus = ownStatuses[index];
      for (const method of ['GET', 'HEAD']) {
        const response = await ask(link, { method, headers: { 'accept-encoding': 'gzip' } });
        const { status, headers, body } = response;
        expected.push({ status, action: ownStatus === 200 ? 'pass' : 'redirect' });
        if (ownStatus === 200) expect(status, link).toBe(200);
        else {
          const seen = [status, headers.location, headers['cache-control'], body];
          expect(seen, link).toEqual([301, repaired, 'no-store', '']);
        }
      }
    }
    await ask.printed(new RegExp(`(?:\\{"time".*\\n[^]*?){${expected.length}}`));
    const lines = ask.output.stdout.match(/^\{"time".*/gm);
    expect(lines.map((line) => JSON.parse(line))).toMatchObject(expected);
  });

  if (!isStatic) {
    test('forms and cookies', async () => {
      const env = { PERCENT_U_FORMS: 'true', PERCENT_U_COOKIE: 'city' };
      const ask = await serve(folder, `${command} ${flags}`, env);
      const headers = {
        'content-type': 'application/x-www-form-urlencoded',
        cookie: 'city=%u6771%u4EAC',
        // SvelteKit and Astro take a form only from their own origin. SvelteKit assumes HTTPS.
        origin: `${template === 'sveltekit' ? 'https' : 'http'}://localhost:${ask.port}`,
        host: `localhost:${ask.port}`,
      };
      const response = await ask('/wiki/a', { method: 'POST', headers, body: 'name=Jos%E9%u2615' });
      expect(response.body).toBe(JSON.stringify({ name: 'José☕', city: '東京' }));
    });
  }

  test('an invalid setting stops the start', async () => {
    const { exited } = await launch(folder, `${command} ${flags}`, { PERCENT_U_MODE: 'nope' });
    const { status, stderr } = await exited;
    expect(status).toBe(2);
    expect(stderr).toMatch(/^percent-u: PERCENT_U_MODE is invalid.*\n$/);
  });
});

describe('Next.js standalone output, copied away from the project', () => {
  let output: string;
  beforeAll(async () => {
    const files = { 'next.config.js': `export default { output: 'standalone' };`, ...CONFIG };
    const folder = project('standalone', { template: 'next', files });
    await run(folder, 'next build');
    output = join(folder, '.next/standalone');
  });

  /** The folder with server.js, which lies as deep in the output as the project does in its repository. */
  function deploy() {
    const folder = scratchFolder();
    cpSync(output, folder, { recursive: true, verbatimSymlinks: true });
    const [server] = globSync('**/server.js', { cwd: folder, exclude: ['**/node_modules'] });
    return join(folder, dirname(server));
  }

  test('does not have the package', async () => {
    const { exited } = await launch(
      deploy(),
      'NODE_OPTIONS="--import percent-u/register" node server.js',
    );
    expect((await exited).stderr).toContain('ERR_MODULE_NOT_FOUND');
  });

  test('finds it through NODE_PATH', async () => {
    // setup.ts has run the first line, with `work` as the prefix.
    const [, command] = snippetsUnder(PAGE, 'Standalone output')[0].split('\n');
    const ask = await serve(deploy(), command.replace('/opt/percent-u', WORK), {
      PERCENT_U_CHARSET: 'shift_jis',
    });
    expect((await ask(OLD)).json.title).toBe('日本');
    expect((await ask(SHIFT_JIS)).json.title).toBe('日本');
  });
});

test.each(['esm', 'cjs'])('a bundler keeps the import, in %s', async (format) => {
  const server = `
    import 'percent-u/register';
    import { createServer } from 'node:http';
    createServer((req, res) => res.end(req.url)).listen(process.env.PORT, process.env.HOST);`;
  const folder = project(`bundle-${format}`, { files: { 'server.js': server } });
  const bundle = join(scratchFolder(), format === 'esm' ? 'server.mjs' : 'server.cjs');
  await run(
    folder,
    `esbuild server.js --bundle --platform=node --format=${format} --outfile=${bundle}`,
  );
  const ask = await serve(dirname(bundle), `node ${bundle}`);
  expect((await ask(OLD)).body).toBe(NEW);
});
