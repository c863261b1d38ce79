// A small simulated course whose exports can be changed as a platform, or a spreadsheet, changes them.
import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { simulateCourse } from '../../src/samples/course';

const SHAPE = { students: 48, weeks: 4, dueWeeks: [1, 2], busyness: 0.5, leaving: 0 };

export const FIRST_SET = 'Assignment: Problem set 1 (Percentage)';

/** Changes an export's rows, of which the first is its header. */
export const reshaped = (text, change) => Papa.unparse(change(Papa.parse(text.trim()).data));

export const withoutColumn = (text, name) =>
  reshaped(text, (rows) => rows.map((row) => row.toSpliced(rows[0].indexOf(name), 1)));

/** Changes a column's cells, given each one's place among the students. */
export const withCells = (text, name, change) =>
  reshaped(text, ([header, ...rows]) => {
    const j = header.indexOf(name);
    return [header, ...rows.map((row, i) => row.with(j, change(row[j], i)))];
  });

/** Each student's last name, id and address hold one number, and the log has a second account of theirs. */
export async function courseFiles(changes = {}) {
  const files = simulateCourse({ ...SHAPE, ...changes });
  const [grades, log, background] = await Promise.all(files.map((file) => file.text()));
  const more = (i) => [2023 + (i % 2), `Group ${i % 3}`, 18 + (i % 9), i % 12 ? '' : 10 + (i % 7)];
  const stranger = (row) => row.with(1, 'Second Account').with(6, "The user with id '77' viewed the course.");
  return {
    'grades.csv': grades,
    'log.csv': reshaped(log, (rows) => [...rows, ...rows.slice(1, 4).map(stranger)]),
    'background.csv': reshaped(background, ([header, ...rows]) => [
      [...header, 'Intake year', 'Tutorial', 'Age', 'Last day'],
      ...rows.map((row, i) => [...row, ...more(i)]),
    ]),
  };
}

export const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])), {
    mtime: 1e12,
  });
