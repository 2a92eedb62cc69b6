import { expect, test } from 'vitest';
import { Counter } from '../src/site/counter.js';

test('it is exact until it is full', () => {
  const counter = new Counter(3, 100);
  for (const text of 'abcbcc') counter.add(text);
  expect(counter.counts().flat()).toEqual(['c', 3, 'b', 2, 'a', 1]);
  expect([counter.estimates(), counter.isApproximate]).toEqual([counter.counts(), false]);
});

test('it stays small, and finds a frequent string that starts late among distinct ones', () => {
  const counter = new Counter(1000, Infinity);
  for (let index = 0; index < 20_000; index++) {
    counter.add(index >= 10_000 && index % 10 === 0 ? 'frequent' : `once ${index}`);
  }
  const [[text, count], ...others] = counter.counts();
  expect([text, counter.isApproximate]).toEqual(['frequent', true]);
  expect(count).toBeGreaterThan(800);
  expect(count).toBeLessThanOrEqual(1000);
  expect(others.length).toBeLessThan(1000);
  expect(new Set(others.map(([, seen]) => seen))).toEqual(new Set([1]));
});

test('it estimates the share of rare strings beside a frequent one', () => {
  const counter = new Counter(1000, Infinity);
  for (let index = 0; index < 100_000; index++)
    counter.add(index % 2 ? 'frequent' : `${'ab'[(index % 4) / 2]}${index}`);
  const shareOf = (start) =>
    counter.estimates().reduce((sum, [text, count]) => sum + (text[0] === start ? count : 0), 0) /
    100_000;
  expect(shareOf('f')).toBeCloseTo(0.5, 2);
  expect(shareOf('a')).toBeCloseTo(0.25, 1);
});

test('long strings stay within the budget of characters', () => {
  const counter = new Counter(1000, 20_000);
  for (let index = 0; index < 1000; index++) counter.add(String(index).padEnd(2000));
  expect(counter.counts().length).toBeLessThanOrEqual(10);
});
