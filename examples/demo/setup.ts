import { type AddedSettings, flagsOf } from '@percent-u/analysis';
import { copyable, type Html, html } from './html.js';

const IMPORT = "import { percentU } from 'percent-u/express';";

/** The lines that an Express app needs, before its routes. */
export function codeOf(settings: AddedSettings): string {
  if (Object.keys(settings).length === 0) return `${IMPORT}\napp.use(percentU());`;
  const namesCharsets = settings.charset || settings.charsetParams || settings.overrides;
  if (!namesCharsets) return `${IMPORT}\napp.use(percentU(${literalOf(settings)}));`;
  return `import { loadConfig } from 'percent-u/config';
${IMPORT}
app.use(percentU(loadConfig(${literalOf(settings)})));`;
}

function literalOf(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literalOf).join(', ')}]`;
  if (typeof value === 'string')
    return `'${JSON.stringify(value).slice(1, -1).replaceAll("'", "\\'")}'`;
  if (typeof value !== 'object' || value === null) return String(value);
  const fields = Object.entries(value).map(([name, field]) => `${name}: ${literalOf(field)}`);
  return `{ ${fields.join(', ')} }`;
}

/** The same settings for each way to run percent-u. No flag sets an override. */
export function renderSetup(settings: AddedSettings): Html {
  return html`<dt>In Express, before the routes</dt><dd>${copyable(codeOf(settings), 'code')}</dd>
  <dt>As a configuration file</dt>
  <dd>${copyable(JSON.stringify(settings, null, 2), 'configuration file')}</dd>
  ${!settings.overrides && html`<dt>As flags</dt><dd>${copyable(flagsOf(settings), 'flags')}</dd>`}`;
}
