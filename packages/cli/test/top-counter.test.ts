import { CountedSample } from '@percent-u/analysis';
import { expect, test } from 'vitest';
import { TopCounter } from '../src/scan/top-counter.js';

test('the top counter is exact until it is full', () => {
  const counter = new TopCounter(3);
  for (const key of 'abcbcc') counter.add(key);
  expect(counter.top(2).flat()).toEqual(['c', 3, 'b', 2]);
  expect(counter.isApproximate).toBe(false);
});

test('the top counter stays small, and finds a frequent key that starts late among distinct ones', () => {
  const counter = new TopCounter(100);
  for (let index = 0; index < 20_000; index++) {
    counter.add(index >= 10_000 && index % 10 === 0 ? 'frequent' : `once ${index}`);
  }
  const [[key, count]] = counter.top(1);
  expect(key).toBe('frequent');
  expect(count).toBeGreaterThan(800);
  expect(count).toBeLessThanOrEqual(1000);
  expect(counter.top(Infinity).length).toBeLessThanOrEqual(100);
  expect(counter.isApproximate).toBe(true);
});

test('a sample is exact until it is full, and then estimates a share', () => {
  const sample = new CountedSample(1000, 100_000);
  for (const text of 'abb') sample.add(text);
  expect([sample.entries().flat(), sample.isApproximate]).toEqual([['b', 2, 'a', 1], false]);

  // A period of two would fool a sample that took every other string.
  for (let index = 0; index < 100_000; index++)
    sample.add(index % 2 ? 'frequent' : `once ${index}`);
  const entries = sample.entries();
  expect(entries.length).toBeLessThanOrEqual(1000);
  expect(entries[0][1] / 100_000).toBeCloseTo(0.5, 1);
  expect(sample.isApproximate).toBe(true);
});

test('a sample of long strings stays within its budget of characters', () => {
  const sample = new CountedSample(1000, 20_000);
  for (let index = 0; index < 1000; index++) sample.add(String(index).padEnd(2000));
  expect(sample.entries().length).toBeLessThanOrEqual(10);
});
