import { expect, test } from 'vitest';
import { arcsOf, MISSING } from '../../src/networks/network';
import { Random } from '../../src/numeric/random';
import { simulateCourse } from '../../src/samples/course';
import { clustersAt } from '../../src/study/patterns/clusters';
import { networkTask } from '../../src/study/patterns/network';
import { worded } from '../../src/text/say';
import { describeClusters } from '../../src/wording/clusters';
import { blanketSentence, evidenceSentence } from '../../src/wording/network';
import { csv, studyOf } from '../support/study';

const OUTCOME = { column: 'Left', atRisk: ['Yes'] };
const yesNo = (isYes) => (isYes ? 'Yes' : 'No');
const fittedTo = (study) => study.run('fitNetwork', networkTask(study));

function gappy() {
  const random = new Random('gappy');
  return Array.from({ length: 400 }, (_, i) => {
    const [isBlank, hasGrant] = [random.uniform() < 0.3, random.uniform() < 0.3];
    const left = random.uniform() < (isBlank ? 0.6 : 0.15);
    return [`s${i}`, isBlank ? '' : random.integer(40), yesNo(hasGrant), yesNo(left)];
  });
}
const gappyStudy = (network) =>
  studyOf(
    { 'a.csv': csv([['Student ID', 'Commute', 'Grant', 'Left'], ...gappy()]) },
    { outcome: OUTCOME, network },
  );

test('a click gives what happened, and calls the network’s figure an estimate', async () => {
  const study = await gappyStudy();
  const fitted = await fittedTo(study);
  const observed = fitted.nodes.map(({ name, levels }) =>
    name === 'Grant' ? levels.indexOf('Yes') : MISSING,
  );
  const beliefs = await study.run('believe', { ...fitted, observed });
  const holders = gappy().filter((row) => row[2] === 'Yes');
  const left = holders.filter((row) => row[3] === 'Yes').length;
  expect(evidenceSentence(study, fitted, beliefs)).toMatch(
    new RegExp(
      `^Of the ${holders.length} students for whom “Grant” = Yes, ${left} \\(.*The network’s estimate is`,
    ),
  );
});

test('a tie through blanks is found, unless they are to be filled', async () => {
  const fitted = await fittedTo(await gappyStudy());
  expect(fitted.nodes[0].levels.map(worded).at(-1)).toBe('Blank');
  expect(blanketSentence(fitted)).toContain('tied directly to “Commute”');
  expect(blanketSentence(await fittedTo(await gappyStudy({ blanks: 'fill' })))).toContain('found no tie');
});

test('columns that are blank together are not tied for that', async () => {
  const random = new Random('together');
  const rows = gappy().map((row) => [...row, row[1] === '' ? '' : random.integer(40)]);
  const files = { 'a.csv': csv([['Student ID', 'Commute', 'Grant', 'Left', 'Rent'], ...rows]) };
  const { nodes, network } = await fittedTo(await studyOf(files, { outcome: OUTCOME }));
  expect([nodes.length, arcsOf(network.parents)]).toEqual([4, []]);
});

test('what never changes in a student’s rows is not tied together for that', async () => {
  const random = new Random('repeats');
  const rows = Array.from({ length: 60 }, (_, i) => {
    const own = [0, 1, 2].map(() => 'ABC'[random.integer(3)]);
    return Array.from({ length: 20 }, (_, k) => [
      `s${i}`,
      `Fall ${2018 + (k % 5)}`,
      `C${k}`,
      ...own,
      30 + random.integer(70),
    ]);
  });
  const study = await studyOf(
    { 'a.csv': csv([['Student ID', 'Term', 'Course', 'House', 'Route', 'Shift', 'Mark'], ...rows.flat()]) },
    {
      history: { student: 'Student ID', term: ['Term'], course: ['Course'] },
      outcome: { column: 'Mark', passMark: 50 },
      network: { variables: ['House', 'Route', 'Shift'] },
    },
  );
  const { nodes, network } = await fittedTo(study);
  expect([nodes.length, arcsOf(network.parents)]).toEqual([4, []]);
});

const course = await studyOf(simulateCourse({}), {
  outcome: { column: 'Course total (Percentage)', passMark: 45 },
});

test('a class’s network does not write off the marks', async () => {
  const sentence = blanketSentence(await fittedTo(course));
  expect(sentence).toMatch(/Taken alone.*plain from 150 students/);
});

test.each([2, 5, 8])('the clusters of week %i have true descriptions of their own', async (week) => {
  const { profiles, of } = await clustersAt(
    course,
    course.roster.stages.find(({ number }) => number === week),
  );
  const words = describeClusters(profiles);
  expect(new Set(words).size).toBe(words.length);
  for (const level of [/^(Barely|Less)/, /^(More|Far more)/])
    for (const cluster of [...words.keys()].filter((k) => level.test(words[k])))
      expect(profiles[cluster].students).toBeLessThanOrEqual(of.length / 2);
});
