// A teacher's own spreadsheet of 14 students, with names alone, as it stands in any week.
import { Random } from '../../src/numeric/random';
import { worded } from '../../src/text/say';
import { Session } from './session';
import { csv } from './study';

const NAMES =
  `Amy Brook,Ben Carter,Chloe Diaz,Dev Patel,Ella Fox,Finn Gray,Gina Hall,Hugo Ito,Isla Jones,Jonh Kim,Kara Lee,
Liam Moss,Mia Ng,Noah Owen`.split(/,\s*/);
const random = new Random('own sheet');
const LETTERS = ['A', 'A-', 'B+', 'B', 'B', 'B', 'B-'];

export const CLASS = NAMES.map((name, i) => ({
  name,
  quizzes: Array.from({ length: 6 }, () =>
    Math.max(5, Math.min(10, Math.round(7.5 + 1.5 * random.normal()))),
  ),
  essay: LETTERS[i % LETTERS.length],
  classes: 2,
}));

export const classWith = (changes) => CLASS.map((student) => ({ ...student, ...changes[student.name] }));

export function sheetOf(students, week, { file = 'marks.csv', quiz = (n) => `Quiz ${n} (/10)` } = {}) {
  const quizzes = Array.from({ length: week }, (_, i) => quiz(i + 1));
  const rows = students.map(({ name, essay, classes, ...own }) => {
    const marks = own.quizzes.slice(0, week);
    return [name, ...marks, essay, marks.reduce((a, b) => a + Number(b), 0), Math.floor(classes * week)];
  });
  return { [file]: csv([['Name', ...quizzes, 'Essay 1', 'Total', 'Classes attended'], ...rows]) };
}

export const labelsIn = (session) => session.data.questions[0].choices.map(({ label }) => worded(label));

export const choose = (session, pattern) =>
  session.answer(
    session.data.questions[0].choices[labelsIn(session).findIndex((each) => pattern.test(each))],
  );

export async function begun(files) {
  const session = await Session.of(files);
  await session.set(['terms', 0, 'asOf'], true);
  await session.answerAll();
  return session;
}
