/** Scanners send every public site the same few bytes, in many variations. They are no one's text. */

const TRICKS = [
  // ASCII in overlong UTF-8, to get dots and slashes past a filter. Among other text, it may be a character.
  '(?<=[.]|%2E)%C[01]%[0-9A-F]{2}|(?:%C0%(?:AE|AF|2E|2F|5C|8[0AD])|%C1%[19]C){2,}|^%C0%A[EF]$',
  '(?:%E0|%F0%80|%F8%80%80|%FC%80%80%80)%8[01]%[89AB][0-9A-F]',
  // A soft hyphen, which Windows turns into the hyphen of a command-line option.
  '(?<=^|[+]|%20)%AD(?=[a-z])',
  // A lead byte that swallows the backslash before a quote.
  '(?<![a-z])%[89A-F][0-9A-F](?=[\'"]|%2[27]|%5C%27)',
  // Bytes that end a string early in some programs.
  '%FF(?=$|%00)|%[89A-F][0-9A-F](?=%00)',
];
const TRICK = new RegExp(TRICKS.join('|'), 'gi');
const TRAVERSAL = /(?:\.|%2E){2}%C[01]%/i;
const HIGH_BYTE = /%[89A-F][0-9A-F]/i;

/** Whether all the high bytes of a part belong to such tricks. */
export function isProbe(text: string): boolean {
  return TRAVERSAL.test(text) || !HIGH_BYTE.test(text.replace(TRICK, ''));
}
