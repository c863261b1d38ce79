// Simulated records in which programmes differ in risk and in gender, with the current students' outcomes kept back.
import { Random } from '../../src/numeric/random';
import { contactList } from '../../src/results/lists';
import { auditOf } from '../../src/results/audits';
import { csv } from './study';

const PROGRAMMES = [
  { name: 'Arts', lift: -1, women: 0.7 },
  { name: 'Law', lift: 0, women: 0.5 },
  { name: 'Maths', lift: 1, women: 0.2 },
];
export const ADVISERS = ['Dr Okafor', 'Dr Lindqvist', 'Ms Tanaka', 'Mr Haddad'];

export const PROGRAMME_STUDY = {
  outcome: { column: 'Status', atRisk: ['Dropout'] },
  methods: ['linear'],
  validation: { folds: 3 },
  otherColumns: { knownFrom: 0 },
  takeProposals: true,
  columns: { Adviser: { shown: true }, Gender: { protected: true } },
};

export function programmeRecords(seed, { past = 600, current = 300, pastAdvisers = ADVISERS } = {}) {
  const random = new Random(seed, 'programmes');
  const students = Array.from({ length: past + current }, (_, i) => {
    const { name, lift, women } = PROGRAMMES[random.integer(3)];
    const grade = random.normal();
    const advisers = i < past ? pastAdvisers : ADVISERS;
    return {
      id: `s${10_000 + i}`,
      programme: name,
      gender: random.uniform() < women ? 'Female' : 'Male',
      adviser: i % 50 === 0 ? '' : advisers[random.integer(advisers.length)],
      grade: (60 + 10 * grade).toFixed(1),
      leaves: random.uniform() < 1 / (1 + Math.exp(1.2 + 1.2 * grade - lift)),
      isCurrent: i >= past,
    };
  });
  const rows = students.map(({ id, programme, gender, adviser, grade, leaves, isCurrent }) => {
    const status = leaves ? 'Dropout' : 'Graduate';
    return [id, programme, gender, adviser, grade, isCurrent ? '' : status];
  });
  const header = ['Student ID', 'Programme', 'Gender', 'Adviser', 'Entry grade', 'Status'];
  return {
    files: { 'students.csv': csv([header, ...rows]) },
    byId: new Map(students.map((own) => [own.id, own])),
  };
}

/** What is stated of a list beside what its current students went on to do. The gap is women's recall less men's. */
export async function statedAndTrue({ study, decision }, byId, settings) {
  const list = await contactList(study, { ...decision, ...settings });
  const [{ lists }] = await auditOf(study, [list]);
  const [women, men] = lists[0].groups;
  const leavers = [...list.waiting].filter((row) => byId.get(study.roster.ids[row]).leaves);
  const recallOf = (rows) => rows.filter((row) => list.flagged[row]).length / rows.length;
  const ofGender = (gender) => leavers.filter((row) => byId.get(study.roster.ids[row]).gender === gender);
  return {
    expected: list.expected,
    caught: leavers.filter((row) => list.flagged[row]).length,
    recall: { stated: list.caught[list.sizes.tested] / list.caught.at(-1), real: recallOf(leavers) },
    gap: {
      stated: women.recall.estimate - men.recall.estimate,
      real: recallOf(ofGender('Female')) - recallOf(ofGender('Male')),
    },
  };
}
