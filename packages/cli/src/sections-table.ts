import type { SectionSummary } from '@percent-u/analysis';
import { counted, table } from '@percent-u/io';

const SECTIONS_SHOWN = 20;

/** The charset of each section, with samples. The lines are not yet safe for a terminal. */
export function sectionsTable(sections: readonly SectionSummary[]): string[] {
  const shown = sections.slice(0, SECTIONS_SHOWN);
  const width = Math.max(0, ...shown.map((section) => contentOf(section).length));
  const lines = table(
    'Where the URLs are not UTF-8',
    shown.map((section) => [
      section.requests,
      locationOf(section),
      `${contentOf(section).padEnd(width)}  ${section.samples.join(' | ')}`,
    ]),
  );
  const more = sections.length - shown.length;
  if (more > 0) lines.push(`  --json lists ${counted(more, 'more section')}.`);
  const { size } = new Set(sections.flatMap(({ charsets }) => charsets));
  if (size > 1)
    lines.push(`The site mixes ${size} charsets, so no single charset is right for it.`);
  if (sections.some(lacksText)) {
    lines.push('An unsure section has too little text to tell. More links may settle it.');
  }
  return lines;
}

export function lacksText({ verdict, onlyProbes }: SectionSummary): boolean {
  return verdict === 'unsure' && !onlyProbes;
}

function locationOf({ host = '', path, param }: SectionSummary): string {
  return param === undefined ? `${host}${path ?? ''}/*` : `${host}${path ?? '/*'} ?${param}=`;
}

function contentOf({ verdict, charsets, declaredBy, onlyProbes }: SectionSummary): string {
  const labels = charsets.join(', ');
  return {
    single: labels,
    mixed: `mixed: ${labels}${charsets.length === 1 ? ' and other data' : ''}`,
    declared: `${labels}, declared by ${declaredBy}=`,
    binary: 'binary data',
    unsure: onlyProbes ? "a scanner's probe" : 'unsure',
  }[verdict];
}
