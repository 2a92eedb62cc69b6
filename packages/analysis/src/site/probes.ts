/** Recognizes the requests that vulnerability scanners send to every public site. */

import { HIGH_BYTE, hasEscape, hasHighByte, partsOf } from '@percent-u/core/for-tools';

const TRICKS = [
  // ASCII in overlong UTF-8, to get dots and slashes past a filter. Among other text, it may be a character.
  '(?<=[.]|%2E)%C[01]%[0-9A-F]{2}|(?:%C0%(?:AE|AF|2E|2F|5C|8[0AD])|%C1%[19]C){2,}|^%C0%A[EF]$',
  '(?:%E0|%F0%80|%F8%80%80|%FC%80%80%80)%8[01]%[89AB][0-9A-F]',
  // A soft hyphen, which Windows turns into the hyphen of a command-line option.
  '(?<=^|[+]|%20)%AD(?=[a-z])',
  // A lead byte that swallows the backslash before a quote.
  `(?<![a-z])${HIGH_BYTE}(?=['"]|%2[27]|%5C%27)`,
  // Bytes that end a string early in some programs.
  `%FF(?=$|%00)|${HIGH_BYTE}(?=%00)`,
];
const TRICK = new RegExp(TRICKS.join('|'), 'gi');
const TRAVERSAL = /(?:\.|%2E){2}%C[01]%/i;

/** Sought once the URL's ASCII is decoded. Each is too specific to be part of a title. */
const ATTACKS = [
  // Files outside the site.
  /(?:\.\.[/\\]+){2}|etc\/passwd|[/\\](?:win|boot)\.ini|system32[/\\]|\0/,
  // SQL injection.
  /union\W+(?:all\W+)?select\b|information_schema|waitfor delay|(?:sleep|benchmark|extractvalue)\(\d/,
  /['")\d] ?(?:or|and)[ '"(]+\w+['"]? ?= ?['"]?\w|['"]\)* ?(?:--|#) ?-?$/,
  // Cross-site scripting.
  /<\/?(?:script|iframe)\b|<\w+[ /][^<>]{0,200}\bon[a-z]+=|javascript:\w+[(.]|alert\(/,
  // Code and header injection.
  /\$\{jndi|<\?php|php:\/\/|allow_url_include|[;|`] ?(?:wget|curl) |\n(?:set-cookie|location):/,
];
const ATTACK = new RegExp(ATTACKS.map(({ source }) => source).join('|'), 'i');

/** Escapes that hide a way up the folders or a closing quote, and the machine code of a worm. */
const HIDDEN_ATTACK =
  /(?:\.\.|%u[0F]{2}[02]E%u[0F]{2}[02]E)(?:%u(?:002F|005C|221[56]|FF0F|FF3C))|(?:%u[0F]{2}[02]E){2}[/\\]|%u002[27](?:&|$)|%u9090%u(?:6858|9090)/i;
const ENCODED_ASCII = /%(?:25)*(?:u00)?([0-7][0-9A-F])/gi;

/** Whether all the high bytes of a part belong to a scanner's tricks. */
export function isProbe(text: string): boolean {
  return TRAVERSAL.test(text) || !hasHighByte(text.replace(TRICK, ''));
}

/** Whether a URL is a scanner's, or enough like one that a firewall may ban whoever sends it. */
export function isProbeUrl(url: string): boolean {
  const decoded = url
    .replaceAll('+', ' ')
    .replace(ENCODED_ASCII, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  if (ATTACK.test(decoded) || HIDDEN_ATTACK.test(url) || TRAVERSAL.test(url)) return true;
  if (hasEscape(url) || !hasHighByte(url)) return false;
  return partsOf(url).every(({ text }) => isProbe(text));
}
