// What a term's record costs, and whether those whom it calls improved go on to do better.
import { Random } from '../../src/numeric/random';
import { mean } from '../../src/numeric/summary';
import { thisWeek } from '../../src/results/this-week';
import { memoryWith } from '../../src/results/weeks/record';
import { moodleExports } from '../../src/samples/moodle-term';
import { simulateClass, WORK } from '../../src/samples/term-class';
import { projectFile } from '../../src/saved/project';
import { Session } from '../support/session';
import { csv } from '../support/study';
import { recordedIn, resultsIn } from '../support/weekly';
import { say, seconds } from './measure';

const STUDENTS = 100_000;

function largeGradebook(quizzes) {
  const names = Array.from({ length: quizzes }, (_, k) => `Quiz: Quiz ${k + 1} (Real)`);
  const rows = Array.from({ length: STUDENTS }, (_, i) => {
    const random = new Random('weeks', i);
    const level = 20 + random.integer(50);
    const marks = names.map(() => level + random.integer(30));
    return [
      `Given${random.integer(3000)}`,
      `Family${i}`,
      1e6 + i,
      `s${1e6 + i}@example.edu`,
      ...marks,
      level,
      1.79e9 + 6e5 * quizzes,
    ];
  });
  const header = ['First name', 'Last name', 'ID number', 'Email address', ...names, 'Course total (Real)'];
  return { 'grades.csv': csv([[...header, 'Last downloaded from this course'], ...rows]) };
}

async function cost() {
  const session = await Session.of(largeGradebook(1), { newTerm: 'running' });
  for (const quizzes of [1, 2, 3]) {
    if (quizzes > 1) await session.drop(largeGradebook(quizzes));
    const results = await resultsIn(session);
    await thisWeek(results, { ...session.inputs, memory: { ...session.inputs.memory, weeks: [] } });
    const comparing = await seconds(() => thisWeek(results, session.inputs));
    const recording = await seconds(() => memoryWith(results, session.inputs));
    await recordedIn(session);
    const { size } = await projectFile({ files: [], memory: session.inputs.memory });
    say(
      `${STUDENTS} students, list ${quizzes}: seconds to compare, to record; MB saved`,
      comparing,
      recording,
      size / 1e6,
    );
  }
}

const CLASSES = 20;

async function standings() {
  const later = { still: [], displaced: [], improved: [] };
  for (let seed = 1; seed <= CLASSES; seed++) {
    const members = simulateClass(120, seed);
    const session = await Session.of(moodleExports(members, 3, 'C'), { newTerm: 'running' });
    for (let week = 3; week <= 7; week++) {
      if (week > 3) await session.drop(moodleExports(members, week, 'C'));
      const list = await recordedIn(session);
      for (const [row, { kind, why }] of list.standings) {
        const { marks } = members.find(({ id }) => id === list.study.roster.ids[row]);
        later[why ?? kind]?.push((100 * (marks.at(-1) || 0)) / WORK.at(-1).points);
      }
    }
  }
  for (const [name, marks] of Object.entries(later))
    say(`${name}: students, mean % in the final exam`, marks.length, mean(marks));
}

export async function weeks() {
  await cost();
  await standings();
}
