import { Random } from '../../src/numeric/random';
import { withAnswer } from '../../src/project/changes';
import { atRiskOf } from '../../src/score/risks';
import { worded } from '../../src/text/say';
import { csv, host, opened } from './study';

const random = new Random('asking');
export const STUDENTS = Array.from({ length: 120 }, (_, i) => {
  const ability = random.normal();
  const mark = Math.max(1, Math.min(99, Math.round(60 + 10 * ability + 12 * random.normal())));
  return { i, id: `S${1000 + i}`, school: Math.round(70 + 8 * ability), noise: (i * 7) % 11, mark };
});
export const FAILING = STUDENTS.filter(({ mark }) => mark < 50).length;

export const fileOf = (header, rowOf) => ({ 'a.csv': csv([header.split('|'), ...STUDENTS.map(rowOf)]) });
export const withMarks = (markOf) =>
  fileOf('Student ID|Entry score|Final mark', (s) => [s.id, s.school, markOf(s)]);
export const usesIn = ({ roster }) =>
  Object.fromEntries(roster.variables.map(({ name, use }) => [name, use]));
export const atRiskIn = ({ roster, recipe }) => [...atRiskOf(roster, recipe.outcome.passMark)];
export const count = (values, value) => values.filter((each) => Object.is(each, value)).length;

/** Gives each question in turn the choice whose label matches, or its form with the options named. */
export async function answered(files, answers, draft) {
  const own = host();
  let data = await opened(files, draft, {}, own);
  for (const answer of answers) {
    const { choices, form } = data.questions[0];
    const optionOf = ({ label, options, chosen }) =>
      options.find((option) => answer[worded(label).split(':')[0]]?.test(worded(option.label))) ??
      options[chosen];
    const changes =
      answer instanceof RegExp
        ? choices.find(({ label }) => answer.test(worded(label))).changes
        : [
            ...form.changes,
            ...form.groups.flatMap(({ items }) => items.flatMap((item) => optionOf(item).changes)),
          ];
    data = await own.read(withAnswer(data.inputs, { changes }));
  }
  return data;
}
