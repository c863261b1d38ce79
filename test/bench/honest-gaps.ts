// How often the audit claims something of groups that were drawn at random.
import { Random } from '../../src/numeric/random';
import { auditOf } from '../../src/results/audits';
import { contactList } from '../../src/results/lists';
import { auditFootnote } from '../../src/wording/fairness';
import { conducted, csv } from '../support/study';

const SIZES = [300, 600, 1500];
const ETHNICITIES = ['Asian', 'Black', 'Mixed', 'Other', 'White', 'White', 'White', 'Unknown'];

/** Leaving depends on the entry grade and attendance. Gender and ethnicity have no bearing on anything. */
function recordsWithNoGap(seed) {
  const random = new Random(seed, 'no gap');
  const rows = Array.from({ length: SIZES[seed % SIZES.length] }, (_, row) => {
    const [grade, attendance] = [random.normal(), random.normal()];
    const hasLeft = random.uniform() < 1 / (1 + Math.exp(1 + grade + 0.7 * attendance));
    return [
      `s${row}`,
      ['Female', 'Male'][random.integer(2)],
      ETHNICITIES[random.integer(ETHNICITIES.length)],
      (60 + 10 * grade).toFixed(1),
      (70 + 8 * attendance).toFixed(1),
      hasLeft ? 'Dropout' : 'Graduate',
    ];
  });
  const header = ['Student ID', 'Gender', 'Ethnicity', 'Entry grade', 'School attendance', 'Status'];
  return { 'students.csv': csv([header, ...rows]) };
}

/** Counts the studies in which any column's audit makes each claim. */
export async function falseGaps(studies = 120) {
  const alarms = { studies, widening: 0, verdict: 0 };
  for (let seed = 1; seed <= studies; seed++) {
    const { study, decision } = await conducted(recordsWithNoGap(seed), { seed, methods: ['linear'] });
    const audits = await auditOf(study, [await contactList(study, decision)]);
    if (audits.length !== 2) throw new Error('Gender and ethnicity were not both audited');
    const verdicts = audits.flatMap(({ lists }) => Object.values(lists[0].verdicts));
    if (audits.some((audit) => /The list (widens|narrows)/.test(auditFootnote(audit, 0)))) alarms.widening++;
    if (verdicts.some((verdict) => verdict?.isClear)) alarms.verdict++;
  }
  console.log(
    `Of ${studies} studies with no gap, ${alarms.widening} say that the list widens or narrows one, and ${alarms.verdict} find a clear gap in error rates.`,
  );
  return alarms;
}
