import { expect, test } from 'vitest';
import { meanSquaredError } from '../../src/evaluate/errors';
import { Random } from '../../src/numeric/random';
import { pick } from '../../src/numeric/rows';
import { dot } from '../../src/numeric/products';
import { sharingSpec } from '../../src/results/shareable';
import { fitShared, trainingRows } from '../../src/study/share/fit';
import { jobs } from '../../src/study/jobs';
import { createStudy } from '../../src/study/study';
import { resultsOfCourse, savedText, unconducted } from './classes';

function textWithOutcomes({ roster, recipe }, values) {
  const twin = { ...roster, outcome: { ...roster.outcome, values } };
  const run = async (name, input) => jobs[name](twin, input);
  return savedText(unconducted(createStudy({ roster: twin, recipe, run })));
}

/** Outcomes dealt afresh among the students, by swaps that leave the digest's sums and spread about where they were. */
function* reshuffled(results) {
  const { roster } = results.study;
  const spec = sharingSpec(results);
  const { rows, digest, standIns } = fitShared(roster, spec, trainingRows(roster, spec));
  const sumsOf = (values) => digest.basis.map((vector) => dot(vector, pick(values, rows)));
  const wanted = sumsOf(standIns.values);
  const squaresOf = (values) => meanSquaredError(pick(values, rows), pick(standIns.values, rows)).value;
  const random = new Random('twins');
  let values = roster.outcome.values;
  for (let swaps = 0; swaps < 50_000; swaps++) {
    const [a, b] = [0, 1].map(() => rows[random.integer(rows.length)]);
    const next = values.with(a, values[b]).with(b, values[a]);
    if (sumsOf(next).some((each, k) => Math.abs(each - wanted[k]) > digest.noise)) continue;
    if (Math.abs(squaresOf(next) / squaresOf(roster.outcome.values) - 1) > 0.4) continue;
    values = next;
    yield values;
  }
}

// No reader, however clever, can tell two classes apart by a file that they share.
test.each([
  ['plain', 5],
  ['yes/no', 1],
])(
  'each student of 30 could have had another outcome, with the same file to the byte (%s class)',
  { timeout: 120_000 },
  async (kind, apart) => {
    const results = await resultsOfCourse(kind, { students: 30, leaving: 0 }, { validation: { folds: 3 } });
    const { values } = results.study.roster.outcome;
    const text = await savedText(results);
    let unproven = [...values.keys()];
    for (const others of reshuffled(results)) {
      const alike = unproven.filter((row) => Math.abs(others[row] - values[row]) < apart);
      if (alike.length > 0.75 * unproven.length) continue;
      if ((await textWithOutcomes(results.study, others)) === text) unproven = alike;
      if (!unproven.length) break;
    }
    expect(unproven).toEqual([]);
  },
);
