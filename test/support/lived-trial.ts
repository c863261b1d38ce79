// A simulated term as a user lives it: two weekly lists, contacts in the record, and then the final marks.
import { assess } from '../../src/outreach/effect/effect';
import { withContacts } from '../../src/results/contacts';
import { Session } from './session';
import { studyFrom } from './study';
import { exportsOf, shownIn } from './weekly';

const items = { 'Quiz A': 2, 'Quiz B': 4, 'Final exam': 9 };
const PASS = 50;

/**
 * Each mark is a student's ability and as much luck, so those listed for a low one do better next time unaided.
 * @param lift What a contact adds to the final exam.
 * @param drops Whether a student, by their exam mark and contact, is missing from the final gradebook.
 */
export async function livedTerm(random, { size, lift, decision, drops = () => false }) {
  const students = Array.from({ length: size }, (_, i) => {
    const ability = random.normal();
    const marks = Object.fromEntries(
      Object.values(items).map((week) => [week, 56 + 9 * (ability + random.normal())]),
    );
    const student = { id: 100 + i, marks, isContacted: false, days: () => 0 };
    const mark = (week) => Math.min(100, marks[week] + (week === 9 && student.isContacted ? lift : 0));
    return Object.assign(student, { mark });
  });
  const gradebook = (week, some = students) => ({
    'grades.csv': exportsOf(some, week, { items })['grades.csv'],
  });
  const session = await Session.of(gradebook(3), { newTerm: 'running' });
  await session.edit({ methods: ['linear'], decision });

  async function contactListed(date, share) {
    const list = await shownIn(session);
    const listed = new Set(list.listed);
    const reached = students.filter(
      ({ id, isContacted }) => listed.has(id) && !isContacted && random.uniform() < share,
    );
    for (const student of reached) student.isContacted = true;
    const details = { date, by: '', how: 'email', text: '' };
    const added = reached.map(({ id }) => ({ row: list.rowOf(id), details }));
    await session.change((inputs) => withContacts(inputs, list.study, added));
    return list;
  }

  const first = await contactListed('2026-09-29', 0.9);
  const running = { list: first, inputs: session.inputs };
  await session.drop(gradebook(5));
  await contactListed('2026-10-13', 0.3);
  await session.drop(
    gradebook(
      9,
      students.filter((each) => !drops(each.mark(9), each.isContacted)),
    ),
  );
  await session.set(['terms', 0, 'asOf'], false);
  await session.set(['outcome'], { column: 'Quiz: Final exam (Percentage)', passMark: PASS });
  await session.answerAll();
  const study = studyFrom(session.data);
  return { students, running, session, study, found: await assess(study, session.inputs) };
}
