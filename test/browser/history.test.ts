import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser';
import { office, transcript } from '../support/office';

const arrive = useBrowser();

test('a transcript goes from drop to list through the forms', async () => {
  const students = office({ size: 60 });
  const user = await arrive();
  await user.drop([new File([transcript(students, 14)], 'transcript.csv')]);
  await user.sees('480 students by “Student ID”');
  await user.press('Confirm');
  await user.press(/^It is under way/);
  await user.press(/^Who leaves/);
  await user.press('Below 50');
  await user.sees('What does each value of “Mark” say of a course?');
  await user.press('Confirm');
  await user.press(/finished after 8 semesters/);
  await user.sees('When was each column known?');
  await user.press('Confirm');
  await user.sees('Predict who leaves within a year');
  await user.sees('Still enrolled, by cohort');
  await user.select('Within', 'a semester');
  await user.sees('Predict who leaves within a semester');
  await user.run();

  await user.step('Students');
  const enrolled = students.filter(({ last, entry }) => last >= 14 && entry <= 14);
  expect(await user.answer()).toContain(`Of the ${enrolled.length} students with no outcome yet`);
  const { data } = Papa.parse(await (await user.download('Download student list')).text(), { header: true });
  const current = data.slice(0, enrolled.length);
  expect(current.map((row) => row['Student ID']).sort()).toEqual(enrolled.map(({ id }) => id));
  const isNew = (row) => enrolled.find(({ id }) => id === row['Student ID']).entry === 14;
  expect(current.filter((row) => isNew(row) !== (row.Stage === 'At enrolment'))).toEqual([]);

  await user.page.locator('tbody th button').first().click();
  await user.open('Behind the prediction');
  await user.sees('What is behind the prediction');
});
