import { expect, test } from 'vitest';
import { Random } from '../../src/numeric/random';
import { allRows } from '../../src/numeric/rows';
import { encodeRows } from '../../src/study/fit/training-set';
import { specOf } from '../../src/study/plan';
import { csv, prepared, studyFrom } from '../support/study';

const random = new Random(5);
const rows = Array.from({ length: 120 }, (_, i) => {
  const [mark, other] = [60 + 12 * random.normal(), 50 + 30 * random.normal()];
  const programme = i % 11 ? 'abc'[random.integer(3)] : '';
  // The copy gives the mark away in the first half of the class alone, and the two parts do so only together.
  const copy = i < 60 ? mark : 60 + 12 * random.normal();
  return [`s${i}`, programme, ...[mark, copy, other, mark + other].map((value) => value.toFixed(1))];
});
const study = studyFrom(
  await prepared(
    { 'a.csv': csv([['Student ID', 'Programme', 'Final', 'Copy', 'First', 'Second'], ...rows]) },
    {
      outcome: { column: 'Final', passMark: 50 },
      stages: [0, 1, 2],
      columns: {
        Programme: { knownFrom: 0 },
        Copy: { knownFrom: 0 },
        First: { knownFrom: 1 },
        Second: { knownFrom: 2 },
      },
    },
  ),
);

const preparedAt = (roster, stage, train) =>
  encodeRows(roster, specOf(study, 'linear', roster.stages[stage]), 0, train).preparation;

test('a fold learns the same whichever stages and students it met before', () => {
  const leftOut = [];
  for (const count of [60, 120])
    for (const stage of [2, 0, 1]) {
      const preparation = preparedAt(study.roster, stage, allRows(count));
      expect(preparation).toEqual(preparedAt({ ...study.roster }, stage, allRows(count)));
      leftOut.push(preparation.leftOut.toSorted().join());
    }
  expect(leftOut).toEqual(['Copy,First,Second', 'Copy', 'Copy', 'First,Second', '', '']);
});
