import { lookUp } from '@percent-u/charsets/internal';
import { type Part, partsOf } from '@percent-u/core/for-tools';
import { decodePart } from './text.js';

/** A query pair such as `ie=sjis`, which may or may not be telling the truth. */
export interface Declaration {
  /** As `charsetParams` spells it. */
  readonly param: string;
  /** The canonical name. */
  readonly charset: string;
}

/** The parameters in which search engines and forms name the charset. */
const USUAL_PARAM = /^(?:ie|ei|_?charset_?|enc|encoding|inputenc|_?input_?(?:charset|encoding))$/i;
/** These ask for the charset of the response, so percent-u must not rewrite them. */
const OUTPUT_PARAM = /^(?:oe|eo)$|^(?:out|resp)/i;
const PLAIN_PARAM = /^[\p{L}\p{M}\p{N}_.:$@~[\]-]{1,64}$/u;

/** Labels are ASCII, and only one of them starts with a digit. */
const LABEL = String.raw`(?:866|(?!\d)(?:[\w-]|%[0-7][\dA-F]){2,24})`;
const POSSIBLE_LABEL = new RegExp(`^${LABEL}$`, 'i');
/** Spares most links from being cut into parts. */
const POSSIBLE_DECLARATION = new RegExp(`=${LABEL}(?![^&#])`, 'i');
/** Labels that are also ordinary words, as in `?lang=greek` or `?os=mac`. */
const AMBIGUOUS_LABEL =
  /^(?:arabic|ascii|chinese|cyrillic|greek|hebrew|korean|logical|visual|mac|macintosh|l\d|\d+)$/i;

/** The parameter that names a legacy charset for the link's query, if any does. */
export function declarationIn(link: string): Declaration | undefined {
  if (!POSSIBLE_DECLARATION.test(link)) return undefined;
  const declarations = declarationsAmong(partsOf(link));
  return declarations.find(hasUsualName) ?? declarations[0];
}

export function declarationsAmong(parts: readonly Part[]): Declaration[] {
  return parts.flatMap(({ name, text }) => {
    if (name === undefined || !POSSIBLE_LABEL.test(text)) return [];
    const label = decodePart(text);
    const charset = lookUp(label)?.name;
    const param = charset && plainNameOf(name);
    if (charset === undefined || param === undefined || OUTPUT_PARAM.test(param)) return [];
    return USUAL_PARAM.test(param) || !AMBIGUOUS_LABEL.test(label) ? { param, charset } : [];
  });
}

/** A parameter's name as the options spell it, unless it is too odd to go into them. */
export function plainNameOf(name: string): string | undefined {
  const param = decodePart(name);
  return PLAIN_PARAM.test(param) ? param : undefined;
}

/** Such a name is evidence in itself. Under any other, the label may be a word that was searched for. */
export function hasUsualName({ param }: Declaration): boolean {
  return USUAL_PARAM.test(param);
}
