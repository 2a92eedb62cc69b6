import { expect, test } from 'vitest';
import { send } from '../support/http.js';
import { APPLICATIONS } from './applications.js';
import { bodyOf } from './pages.js';
import { startApplication } from './server.js';

test.each(Object.keys(APPLICATIONS))('%s has its pages', async (name) => {
  const { port, links } = await startApplication(APPLICATIONS[name]);
  for (const { to, title, exists, spelling } of links) {
    if (spelling !== 'charset') continue;
    let response = await send(port, to);
    if (exists && response.status === 301) {
      response = await send(port, response.headers.location.replace(/^http:..[^/]+/, ''));
    }
    expect([title, response.body.includes(bodyOf(title))], response.body).toEqual([title, exists]);
  }
});
