import { type AddedSettings, flagsOf } from '@percent-u/analysis';
import { copyable, type Html, html } from './html.js';

/** The lines that an Express app needs before its routes, in an ES module and in CommonJS. */
export function codeOf(settings: AddedSettings): Record<'import' | 'require', string> {
  const { charset, charsetParams, overrides = [] } = settings;
  const namesCharsets = charset || charsetParams || overrides.some((entry) => entry.charset);
  const lines = Object.entries(settings).map(
    ([name, value]) => `  ${name}: ${literalOf(value)},\n`,
  );
  const literal = lines.length === 0 ? '' : `{\n${lines.join('')}}`;
  const modules = [...(namesCharsets ? [['loadConfig', 'config']] : []), ['percentU', 'express']];
  const use = `app.use(percentU(${namesCharsets ? `loadConfig(${literal})` : literal}));`;
  const withLines = (lineOf: (name: string, from: string) => string): string =>
    [...modules.map(([name, entry]) => lineOf(`{ ${name} }`, `'percent-u/${entry}'`)), use].join(
      '\n',
    );
  return {
    import: withLines((name, from) => `import ${name} from ${from};`),
    require: withLines((name, from) => `const ${name} = require(${from});`),
  };
}

function literalOf(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literalOf).join(', ')}]`;
  if (typeof value === 'string')
    return `'${JSON.stringify(value).slice(1, -1).replaceAll("'", "\\'")}'`;
  if (typeof value !== 'object' || value === null) return String(value);
  const fields = Object.entries(value).map(([name, field]) => `${name}: ${literalOf(field)}`);
  return `{ ${fields.join(', ')} }`;
}

/**
 * The same settings for each way to run percent-u. `rewriteAt` is the path of a page that answers
 * 200 to the old link, which `auto` would therefore leave as it is.
 */
export function renderSetup(settings: AddedSettings, rewriteAt: string | undefined): Html {
  const overrides = [...(settings.overrides ?? [])];
  if (rewriteAt && rewriteAt !== '/') overrides.push({ path: rewriteAt, mode: 'rewrite' });
  const mode = rewriteAt === '/' ? 'rewrite' : 'auto';
  const rollout: AddedSettings = { ...settings, mode, ...(overrides.length > 0 && { overrides }) };
  const code = codeOf(rollout);
  const advice = rewriteAt
    ? html`This page answers 200 to the old link, so it gets <code>rewrite</code>, which does not wait for the app to fail.`
    : html`If your app answers 200 for a missing page, use <code>rewrite</code> there.`;
  return html`<dt>In Express, before the routes</dt><dd>${copyable(code.import, 'code')}</dd>
  <dt>The same in CommonJS</dt><dd>${copyable(code.require, 'CommonJS code')}</dd>
  <dt>As a configuration file</dt>
  <dd>${copyable(JSON.stringify(rollout, null, 2), 'configuration file')}
    <p class="quiet">${mode === 'auto' && html`With <code>auto</code>, these options touch only links for which the app finds no page.`} ${advice}</p></dd>
  ${!settings.overrides && html`<dt>As flags</dt><dd>${copyable(flagsOf(settings), 'flags')}</dd>`}`;
}
