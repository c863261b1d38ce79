import { expect, test } from 'vitest';
import { bareLog, ENROLLED, eventOf, NAMES, visitsOf } from '../support/bare-log';
import { classOf, moodleLogOf } from '../support/calendar';
import { Session } from '../support/session';

const VISITS = visitsOf(NAMES, 0, 14);
const [LEA] = NAMES;
const times = (count, actor, name) => Array.from({ length: count }, (_, k) => eventOf(k % 14, actor, name));

async function leftOutOf(files) {
  const { data } = await Session.of(files);
  return {
    out: data.terms[0].people.filter(({ isStudent }) => !isStudent).map(({ key }) => key),
    asked: data.checks.map(({ text }) => text.values.why),
  };
}

test.each([
  ['enrolled another', [eventOf(0, 'Max Roy', ENROLLED, LEA)], []],
  ['deleted a grade', [eventOf(0, 'Max Roy', 'Note supprimée', LEA)], []],
  ['backed up the course', [eventOf(0, 'Max Roy', 'Sauvegarde de cours créée')], []],
  ['opened the grading table', [eventOf(0, 'Max Roy', "Tableau d'évaluation consulté")], []],
  [
    'acted on the class, in unknown words',
    NAMES.map((name) => eventOf(0, 'Max Roy', 'Lisätty', name)),
    ['unlike'],
  ],
  ['did only what nobody else does', times(300, 'Max Roy', 'Varmuuskopio luotu'), ['unlike']],
])('someone who %s is no student', async (_, deeds, asked) => {
  const log = bareLog([...VISITS, ...visitsOf(['Max Roy'], 0, 14), ...deeds]);
  expect(await leftOutOf(log)).toEqual({ out: ['max roy'], asked });
});

test('a student may enrol themselves, look at profiles, and be the only one in the forum', async () => {
  const deeds = [
    eventOf(0, LEA, ENROLLED, LEA),
    ...NAMES.slice(0, 12).map((name) => eventOf(1, LEA, 'Profil utilisateur consulté', name)),
    ...times(30, LEA, 'Discussion consultée'),
  ];
  expect(await leftOutOf(bareLog([...VISITS, ...deeds]))).toEqual({ out: [], asked: [] });
});

test.each([
  ["enrolled the user with id '10' using the enrolment method 'manual'.", ['max roy']],
  ["deleted the grade with id '7' for the user with id '10' for the grade item with id '3'.", ['max roy']],
  ["assigned the role with id '5' to the user with id '10'.", ['max roy']],
  ["created a backup of the course with the id '3'.", ['max roy']],
  ["enrolled the user with id '900' using the enrolment method 'self'.", []],
])('a description tells in any language: %s', async (deed, out) => {
  const log = moodleLogOf(classOf('N', 30), 21).trimEnd();
  const [time] = /^("[^"]*"|[^,]*)/.exec(log.split('\n')[1]);
  const rows = [deed, 'viewed the course.'].map(
    (text) => `${time},Max Roy,-,Kurssi: A,Ydin,Tapahtuma,The user with id '900' ${text},web,`,
  );
  expect(await leftOutOf({ 'log.csv': [log, ...rows].join('\n') })).toEqual({ out, asked: [] });
});
