/** The manual, from the clone that runs the demo, since it has no public address. */

import { readFile } from 'node:fs/promises';
import { Router } from 'express';
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { type Html, html } from './html.js';
import { documentOf } from './layout.js';

const CLONE = new URL('../../../', import.meta.url);

/** The pages, and the files that they link to. Nothing else of the clone is served. */
const FILES = /^\/((?:README\.md|CHANGELOG\.md|LICENSE)|(?:docs|examples\/edge)\/\w[\w.-]*)$/;

const markdown = new Marked(gfmHeadingId());

export const docs: Router = Router();

docs.get(['/', '/docs'], (_req, res) => res.redirect('/manual/README.md'));

docs.get(FILES, async (req, res, next) => {
  const path = req.params[0] as string;
  const content = await readFile(new URL(path, CLONE)).catch(() => undefined);
  if (!content) return next();
  if (!path.endsWith('.md')) return res.type(path.endsWith('.png') ? 'png' : 'text').send(content);

  const text = content.toString();
  const markup = markdown.parse(text, { async: false });
  return res.send(pageOf(/^# (.*)/m.exec(text)?.[1] ?? path, { markup }));
});

docs.use((_req, res) => {
  res.status(404).send(pageOf('No such page', html`<h1>The manual has no such page</h1>`));
});

function pageOf(title: string, content: Html): string {
  const body = html`<nav class="top"><a href="/">Demo</a> <a href="/manual/README.md">Docs</a></nav>
  <main class="manual">${content}</main>`;
  return documentOf(title, body);
}
