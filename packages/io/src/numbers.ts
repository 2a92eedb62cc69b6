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
  return share.toLocaleString('en-US', { style: 'percent', maximumFractionDigits: 1 });
}
