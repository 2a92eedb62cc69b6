import { createRequire } from 'node:module';
import { attempt, type Repair } from './race.js';

const decodeLeniently = createRequire(import.meta.url)('decodeuricomponent') as Repair;

export const bareScan: Repair = (url) => (url.indexOf('%u') === -1 ? url : '?');

export const oneLiner: Repair = (url) =>
  url.replace(/(?:%u[0-9a-fA-F]{4})+/g, (run) => encodeURIComponent(unescape(run)));

/** The other repairs that people use. */
export const OTHERS: Readonly<Record<string, Repair>> = {
  'encodeURI(unescape(url))': (url) => encodeURI(unescape(url)),
  'encodeURI(decodeuricomponent(url))': (url) => encodeURI(attempt(decodeLeniently, url)),
};

/** What one would write by hand for a site in one charset. */
export function decodingEachValue(label: string): Repair {
  const decoder = new TextDecoder(label);
  const convert = (value: string): string =>
    /%[89A-F]/i.test(value)
      ? encodeURIComponent(decoder.decode(Buffer.from(unescape(value), 'latin1')))
      : value;
  return (url) => url.replace(/[^/?&=]+/g, convert);
}
