import { grouped } from './numbers.js';

export type CountRow = readonly [count: number, label: string, note?: string | undefined];

/** The lines of a titled table of counts. There are none if it has no rows. */
export function table(title: string, rows: readonly CountRow[]): string[] {
  if (rows.length === 0) return [];
  const countWidth = Math.max(...rows.map(([count]) => grouped(count).length));
  const labelWidth = Math.max(...rows.map(([, label]) => label.length));
  const lines = rows.map(([count, label, note]) => {
    const text = note === undefined ? label : `${label.padEnd(labelWidth)}  ${note}`;
    return `  ${grouped(count).padStart(countWidth)}  ${text}`;
  });
  return [`${title}:`, ...lines];
}
