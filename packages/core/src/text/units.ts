/** The string of `length` UTF-16 units. Built in chunks, which keeps long ones flat and small. */
export function stringOfUnits(length: number, unitAt: (index: number) => number): string {
  let text = '';
  const chunk: number[] = [];
  for (let index = 0; index < length; index++) {
    if (chunk.push(unitAt(index)) === 4096) text += String.fromCharCode(...chunk.splice(0));
  }
  return text + String.fromCharCode(...chunk);
}
