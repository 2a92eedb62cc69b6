import { serveSnippet } from '../docs/snippets.js';

const FORMS = {
  module: "import express from 'express';",
  commonjs: "const express = require('express');",
};

/**
 * Runs an Express app with this code before its one route, which answers with the URL it got. With
 * `page`, the app has no page at any other path.
 */
export function servePasted(code, { type = 'module', page } = {}) {
  const program = `${FORMS[type]}
const app = express();
${code}
app.get('/{*path}', (req, res) => res.status(${page ? `req.path === ${JSON.stringify(page)} ? 200 : 404` : 200}).send(req.url));
app.listen(3000);`;
  return serveSnippet(program, { runtime: [process.execPath, `--input-type=${type}`, '--eval'] });
}
