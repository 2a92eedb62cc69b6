/** For whole numbers. The first call of `toLocaleString` takes 20 ms. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ',');
}

export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Never rounds a few down to none. */
export function percentage(part: number, whole: number): string {
  const share = part / whole;
  if (share > 0 && share < 0.001) return 'under 0.1%';
  return `${Number((100 * share).toFixed(1))}%`;
}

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
