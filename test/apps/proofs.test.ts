/** From each application's own log to a deployed map, with no option. */

import { readFileSync } from 'node:fs';
import { afterAll, expect, test, vi } from 'vitest';
import { fileOf, run } from '../cli/support.js';
import { send } from '../support/http.js';
import { COMMAND, start } from '../support/programs.js';
import { APPLICATIONS } from './applications.js';
import { bodyOf } from './pages.js';
import { startApplication } from './server.js';

const table = {};
afterAll(() => console.table(table));

function redirects({ log, origin }, ...args) {
  return start(process.execPath, [COMMAND, 'redirects', log, '--site', origin, ...args]).exited;
}

async function follow({ port, origin }, target) {
  const response = await send(port, target);
  const { location } = response.headers;
  return location ? follow({ port, origin }, location.replace(origin, '')) : response;
}

/** A link that the application itself takes to its page needs no row. */
async function verdictOn(row, { from, to, title, exists }, site) {
  if (!row) return (await follow(site, from)).body.includes(bodyOf(title)) ? 'right' : 'not proved';
  // A link to a missing page is right to be unproved if the application guesses at another page.
  const isGuessed = !exists && (await send(site.port, to)).status === 301;
  if (row.result === 'unproved') return isGuessed && row.landing !== to ? 'right' : 'not proved';
  if (!exists) return row.result === 'gone' ? 'right' : 'wrong';
  return ['repaired', 'found'].includes(row.result) && row.to === to ? 'right' : 'wrong';
}

test.each(Object.keys(APPLICATIONS))('%s', async (name) => {
  const app = APPLICATIONS[name];
  const site = await startApplication(app);
  const searches = ['%u6771%u4EAC', '%u63A1%u7528', '%8D%CC%97p', '%89%EF%8E%D0%8AT%97v'].map(
    (query) => app.search.replace('*', query),
  );
  for (const from of [...site.links.map((link) => link.from), ...searches]) {
    await send(site.port, from);
  }
  // Apache logs a request after its answer, and the proofs will add their own.
  const lines = () => readFileSync(site.log, 'latin1').split(/(?<=\n)/);
  await vi.waitUntil(() => lines().length === site.links.length + searches.length, 30_000);
  const [log, shortLog] = [fileOf(lines().join('')), fileOf(lines().slice(0, 6).join(''))];
  const asked = { log, origin: site.origin };

  const proved = await redirects(asked, '--format', 'json');
  const rows = new Map(JSON.parse(proved.stdout).links.map((row) => [row.from, row]));
  const verdicts = { right: [], wrong: [], 'not proved': [] };
  for (const link of site.links) {
    const row = rows.get(link.from);
    verdicts[await verdictOn(row, link, site)].push({ ...link, row });
  }
  table[name] = Object.fromEntries(Object.entries(verdicts).map(([key, all]) => [key, all.length]));
  expect(verdicts.wrong).toEqual([]);
  expect(verdicts.right.length / site.links.length).toBeGreaterThanOrEqual(0.98);
  for (const search of searches) expect(rows.get(search).result).not.toMatch(/harmed|gone/);
  expect(proved.status, proved.stderr).toBe(0);

  // A list of the pages proves the same, with no request.
  const list = fileOf(site.links.flatMap(({ to, exists }) => (exists ? to : [])).join('\n'));
  const args = ['redirects', log, '--pages', name === 'Static files' ? site.root : list];
  const listed = JSON.parse(run([...args, '--format', 'json']).stdout).links;
  const provedOf = (some) => some.filter(({ result }) => /repaired|found/.test(result));
  const byList = provedOf(listed).map(({ from, to }) => [from, to]);
  const bySite = provedOf([...rows.values()]).filter(({ from }) => !searches.includes(from));
  expect(byList).toEqual(expect.arrayContaining(bySite.map(({ from, to }) => [from, to])));
  const missing = site.links.filter(({ exists }) => !exists);
  expect(missing.filter(({ from }) => new Map(byList).has(from))).toEqual([]);

  const before = await redirects({ ...asked, log: shortLog }, '--check');
  expect([before.status, before.stdout]).toEqual([1, expect.stringContaining('東京タワーの夜景')]);

  const map = fileOf((await redirects(asked, '--format', 'apache')).stdout);
  await site.restart(`Include ${map}`);
  for (const { from, title } of site.links.filter(({ exists }) => exists)) {
    const isListed = rows.get(from)?.result !== 'unproved';
    if (isListed) expect((await follow(site, from)).body, from).toContain(bodyOf(title));
  }
  const after = await redirects(asked, '--check');
  expect(after.status, after.stdout + after.stderr).toBe(0);
});
