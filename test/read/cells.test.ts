import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dayOf, isoDate } from '../../src/read/dates';
import { columnFrom } from '../../src/read/dictionary';
import { readNumbers } from '../../src/read/numbers';
import { readTimes } from '../../src/read/times';

const columnOf = (texts) => columnFrom('x', texts.length, (row) => texts[row]);
const numbers = (texts) =>
  Array.from(columnOf(texts).codes, (code) => readNumbers(columnOf(texts)).numbers[code]);
const times = (texts, start = '', order = undefined) => readTimes(columnOf(texts), order, dayOf(start));
const dates = (texts, ...rest) =>
  Array.from(columnOf(texts).codes, (code) => isoDate(times(texts, ...rest).days[code]));

test.each([
  [
    ['1,234.56', '950.00'],
    [1234.56, 950],
  ],
  [
    ['1.234,56', '7,5', '1.250'],
    [1234.56, 7.5, 1250],
  ],
  [
    ['90% (18/20)', '85.00 %'],
    [90, 85],
  ],
  [
    ['−3', '+4', '1e-2', '.5', '€ 1 200,50', '0,125'],
    [-3, 4, 0.01, 0.5, 1200.5, 0.125],
  ],
  [['1.2.3', '12-14', '0x10', '3/4', 'Infinity', '1e999'], Array(6).fill(NaN)],
])('reads the numbers %j', (texts, expected) => expect(numbers(texts)).toEqual(expected));

test('empty, excused, absent, awaiting marking and zero stay different things', () => {
  const { statuses } = readNumbers(columnOf(['-', 'EX', 'ABS', 'Needs Grading(99.00)', '0', 'Good']));
  expect(statuses.slice(1)).toEqual(['empty', 'excused', 'absent', 'awaiting', 'number', 'text']);
});

test.each([
  '25/03/21, 14:12',
  '25/03/21, 14:12:05',
  '03/25/21, 2:12 PM',
  '25/03/2021 14:12',
  '25/03/21 às 14:12',
  '25 mars 21, 14:12',
  '25.03.2021 14:12',
  '25. März 2021, 14:12:05',
  '2021-03-25 14:12',
  '2021-03-25T23:59:00-07:00',
  '2021/03/25  14:12',
  '25-MAR-21',
  'Thursday, March 25th, 2021',
  '25 de marzo de 2021',
  'mar. 25 mars 2021 14h12',
  '20210325',
  '1616681525',
  '1616681525000',
  '44280.59',
])('reads %s as 25 March 2021', (text) => expect(dates([text])).toEqual(['2021-03-25']));

test('reads the year first where the other orders would scatter the years', () => {
  expect(dates(['21年 03月 2日 14:12', '21/03/12 14:12:05', '21/04/30 09:00:00'])).toEqual([
    '2021-03-02',
    '2021-03-12',
    '2021-04-30',
  ]);
  expect(dates(['21/03/10', '21/03/12', '21/03/17', '21/04/22', '21/04/30'])[0]).toBe('2021-03-10');
});

test('settles day and month once for the column, or asks', () => {
  expect(dates(['5/4/2026', '25/12/2026'])[0]).toBe('2026-04-05');
  expect(times(['5/4/2026', '6/4/2026']).doubt).toBe('5/4/2026');
  expect(dates(['5/4/2026', '6/4/2026'], '', 'month-first')[0]).toBe('2026-05-04');
});

test('takes a missing year from the start of term', () => {
  expect(times(['11 May, 09:44']).lacksYear).toBe(true);
  expect(dates(['28 déc., 09:44', '3 janv., 10:00'], '2023-11-06')).toEqual(['2023-12-28', '2024-01-03']);
});

test('any number, written in any locale, reads back', () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: -1e9, max: 1e9 }), { minLength: 1, maxLength: 8 }),
      fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH', 'sv-SE'),
      (cents, locale) => {
        const texts = cents.map((each) => (each / 100).toLocaleString(locale, { minimumFractionDigits: 2 }));
        expect(numbers(texts)).toEqual(cents.map((each) => each / 100));
      },
    ),
    { seed: 1 },
  );
});

test('any date, written in any locale, reads back or is put to the user', () => {
  const locales = ['en-GB', 'en-US', 'de-DE', 'fr-FR', 'es-ES', 'pt-BR', 'it-IT', 'nl-NL', 'ca-ES', 'sv-SE'];
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 20_000, max: 20_200 }), { minLength: 1, maxLength: 7 }),
      fc.constantFrom(...locales),
      fc.constantFrom('short', 'medium', 'long', 'full'),
      (days, locale, dateStyle) => {
        const texts = days.map((day) =>
          new Date(day * 864e5 + 5e7).toLocaleString(locale, {
            dateStyle,
            timeStyle: 'short',
            timeZone: 'UTC',
          }),
        );
        if (!times(texts).doubt) expect(dates(texts)).toEqual(days.map(isoDate));
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
});
