import { simulateCourse } from '../../src/samples/course';
import { conducted } from './study';

export const SHAPE = { students: 120, weeks: 5, dueWeeks: [1] };
const tablesOf = (files) => files.map(({ name }) => ({ file: name }));
export const running = simulateCourse({
  ...SHAPE,
  seed: 2,
  start: '2026-09-07',
  weeksSoFar: 3,
  prefix: 'now',
});
export const now = { name: 'Now', tables: tablesOf(running), asOf: '2026-09-27' };
export const PLANTED = ['Zebedee', '1010007', 's1010007@', '431.0625', 'Palaeography'];

async function finishedTerm() {
  const files = simulateCourse(SHAPE);
  const texts = await Promise.all(files.map((file) => file.text()));
  const planted = texts.map((text) =>
    text
      .replaceAll(/Student([ ,]1010007)/g, 'Zebedee$1')
      .replace(/^1010007,\w+,(\w+),\d+/m, '1010007,Palaeography,$1,431.0625'),
  );
  return files.map(({ name }, i) => new File([planted[i]], name));
}

export const bothTerms = async () => [...(await finishedTerm()), ...running];

export async function trained(decision = {}, more = {}) {
  const files = await finishedTerm();
  const draft = {
    terms: [{ name: 'Then', tables: tablesOf(files) }, now],
    stages: [0, 3, 4],
    validation: { folds: 3 },
    decision,
    ...more,
  };
  return conducted([...files, ...running], draft);
}

export const scoredBy = (model, files = running) =>
  conducted(files, { ...model.settings, terms: [now] }, { model });
