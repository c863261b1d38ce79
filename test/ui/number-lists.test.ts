import { expect, test } from 'vitest';
import { numbersIn } from '../../src/ui/parts/number-lists';

test.each([
  ['', []],
  ['25, 18, 21, 18,', [18, 21, 25]],
  ['18,21,25', [18, 21, 25]],
  ['-1.5 .5 2', [-1.5, 0.5, 2]],
  ['10,000, 20,000', [10_000, 20_000]],
  ['10,000', [10_000]],
  ['12,500; 1,250,000', [12_500, 1_250_000]],
  ['1,5; 2,5', [1.5, 2.5]],
])('“%s” is read as cuts', (text, cuts) => expect(numbersIn(text)).toEqual(cuts));

test.each(['1,5', '1,5, 2,5', '100,200', '10 000', '10,000,20,000', '1-6', '10k', 'ten'])(
  '“%s” is refused as cuts',
  (text) => expect(numbersIn(text)).toBeUndefined(),
);

test.each([
  ['1-6', [1, 2, 3, 4, 5, 6]],
  ['0, 2 – 4,8', [0, 2, 3, 4, 8]],
  ['2,4', [2, 4]],
  ['6-1', undefined],
  ['1-999999999', undefined],
])('“%s” as stages', (text, stages) => expect(numbersIn(text, true)).toEqual(stages));
