import { isoDate, dayOf } from '../../src/read/dates';
import { modelText, readModel } from '../../src/saved/model-file';
import { resultsOf } from '../../src/results/results';
import { shareableModel } from '../../src/results/shareable';
import { simulateCourse } from '../../src/samples/course';
import { csv, rowsOf, studyOf } from '../support/study';

export const OUTLIER = '7654321';
export const RARE_LEVEL = 'Palaeography';
export const LONE_RESOURCE = 'Page: Extension for one';

/**
 * A simulated course with a table of background that holds the outcome. One student has thousands of clicks, a
 * resource of their own and absurd entry points; two share a rare programme; those who fade away have a day of leaving.
 */
async function awkwardCourse(shape, { isYesNo = false } = {}) {
  const [grades, log, background] = simulateCourse({ leaving: 0.1, ...shape });
  const finals = (await rowsOf(grades)).slice(1).map((row) => parseFloat(row.at(-2)));
  const [header, ...students] = await rowsOf(background);
  const [first] = students[0];
  students[0][3] = OUTLIER;
  students[1][1] = students[2][1] = RARE_LEVEL;
  const rows = students.map((row, i) => [
    ...row,
    finals[i] <= 15 ? isoDate(dayOf('2025-09-08') + 17 + 7 * (i % 9)) : '',
    finals[i] < 50 ? 'Fail' : 'Pass',
  ]);
  const click = `"16/09/25, 10:00:00",Student ${first},-,${LONE_RESOURCE},System,Course module viewed,The user with id '${first}' viewed it.,web,192.0.2.1\r\n`;
  const table = [[...header, 'Left on', 'Result'], ...rows].map((row) => (isYesNo ? row : row.slice(0, -1)));
  return {
    files: [grades, new File([log, click.repeat(3000)], log.name), new File([csv(table)], background.name)],
    draft: { leftAt: 'Left on', ...(isYesNo && { outcome: { column: 'Result', atRisk: ['Fail'] } }) },
  };
}

const COURSES = {
  plain: async (shape) => ({ files: simulateCourse(shape), draft: {} }),
  awkward: (shape) => awkwardCourse(shape),
  'yes/no': (shape) => awkwardCourse(shape, { isYesNo: true }),
};

/** A shared model needs none of the study's own fits, so the tests go without them. */
export const unconducted = (study) => resultsOf(study, { runs: [], comparisons: [], failures: [] });

export async function resultsOfCourse(kind, shape, settings = {}) {
  const { files, draft } = await COURSES[kind](shape);
  return unconducted(await studyOf(files, { ...draft, ...settings }));
}

export const savedText = async (results) => modelText(await shareableModel(results));

export const savedModel = async (results) => readModel(await savedText(results), 'a.json');
