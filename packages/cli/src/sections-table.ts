import type { SectionSummary } from '@percent-u/analysis';
import { counted, table } from '@percent-u/io';

const PLACES_SHOWN = 20;

/** The charset of each place, with samples. The lines are not yet safe for a terminal. */
export function sectionsTable(places: readonly SectionSummary[]): string[] {
  const shown = places.slice(0, PLACES_SHOWN);
  const width = Math.max(0, ...shown.map((place) => whatIsIn(place).length));
  const lines = table(
    'Where the URLs are not UTF-8',
    shown.map((place) => [
      place.requests,
      whereIs(place),
      `${whatIsIn(place).padEnd(width)}  ${place.samples.join(' | ')}`,
    ]),
  );
  if (places.length > shown.length) {
    lines.push(`  --json lists ${counted(places.length - shown.length, 'more place')}.`);
  }
  const charsets = new Set(places.flatMap(({ charsets }) => charsets));
  if (charsets.size > 1) {
    lines.push(`The site mixes ${charsets.size} charsets, so no single charset is right for it.`);
  }
  if (places.some(lacksText)) {
    lines.push('An unsure place has too little text to tell. More links may settle it.');
  }
  return lines;
}

export function lacksText({ verdict, onlyProbes }: SectionSummary): boolean {
  return verdict === 'unsure' && !onlyProbes;
}

function whereIs({ host = '', path, param }: SectionSummary): string {
  if (param === undefined) return `${host}${path ?? ''}/*`;
  return `${host}${path ?? '/*'} ?${param}=`;
}

function whatIsIn({ verdict, charsets, declaredBy, onlyProbes }: SectionSummary): string {
  if (onlyProbes) return "a scanner's probe";
  if (verdict === 'declared') return `${charsets.join(', ')}, declared by ${declaredBy}=`;
  if (verdict === 'binary') return 'binary data';
  if (verdict === 'unsure') return 'unsure';
  if (verdict === 'single') return charsets.join();
  return `mixed: ${charsets.join(', ')}${charsets.length === 1 ? ' and other data' : ''}`;
}
