/** A map at the top of each application's own .htaccess, above its front controller. */

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { redirectMap } from '../../packages/redirects/src/maps/index.js';
import { send } from '../support/http.js';
import { APPLICATIONS } from './applications.js';
import { bodyOf } from './pages.js';
import { startApplication } from './server.js';

async function follow(port, target) {
  const response = await send(port, target);
  const { location } = response.headers;
  return location ? follow(port, location.replace(/^http:\/\/[^/]+/, '')) : response;
}

test.each(
  Object.keys(APPLICATIONS).flatMap((name) => ['', '/old'].map((folder) => [name, folder])),
)('a map in .htaccess leads to the pages of %s at %s/', async (name, folder) => {
  const site = await startApplication(APPLICATIONS[name], folder);
  const links = site.links.filter(({ exists }) => exists);
  const others = [
    `${folder}/`,
    ...links.slice(0, 4).map(({ to }) => to),
    ...site.links.flatMap(({ from, exists }) => (exists ? [] : from)).slice(0, 9),
  ];
  async function answers() {
    const seen = [];
    for (const target of others) {
      const { status, headers } = await send(site.port, target);
      seen.push([target, status, headers.location]);
    }
    return seen;
  }
  const before = await answers();

  const { text, notes } = redirectMap('htaccess', links);
  writeFileSync(site.htaccess, [...text].join('') + readFileSync(site.htaccess, 'utf8'));
  expect(await answers()).toEqual(before);

  async function expectPages(some) {
    for (const { from, to } of some) {
      const { status, headers } = await send(site.port, from);
      expect([from, status, headers.location]).toEqual([from, 301, site.origin + to]);
    }
    // One link for each page is enough to run the application.
    for (const { from, title } of new Map(some.map((link) => [link.title, link])).values()) {
      expect((await follow(site.port, from)).body, from).toContain(bodyOf(title));
    }
  }
  const refused = links.filter(({ from }) => /^[^?]*%u/.test(from));
  await expectPages(links.filter((link) => !refused.includes(link)));

  expect(notes).toEqual([expect.stringContaining(`refuses ${refused.length} links`)]);
  for (const { from } of refused) expect((await send(site.port, from)).status).toBe(400);
  writeFileSync(join(site.root, '400.html'), 'Bad request');
  await site.restart(`ErrorDocument 400 ${folder}/400.html`);
  await expectPages(refused);
  expect(readFileSync(site.errorLog, 'utf8')).not.toMatch(/rewrite:|AH00124/);
});
