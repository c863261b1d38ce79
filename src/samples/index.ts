import { DISRUPTED_YEAR, simulateAdmissions } from './admissions';
import { simulateCourse } from './course';
import { simulateInstitution } from './institution';
import type { Sample } from './sample';

const finished = (): File[] => simulateCourse({ prefix: 'simulated-2025' });
const running = (): File[] =>
  simulateCourse({ prefix: 'simulated-2026', seed: 2, start: '2026-09-07', weeksSoFar: 5 });
const namesOf = (prefix: string): { file: string }[] =>
  ['grades', 'log', 'background'].map((part) => ({ file: `${prefix}-${part}.csv` }));

export const samples: Sample[] = [
  {
    name: 'A simulated course',
    summary: '150 students over 12 weeks: a Moodle log, a gradebook and some background.',
    files: finished,
    draft: { outcome: { column: 'Course total (Percentage)', passMark: 45 } },
    tour: [
      {
        step: 'Models',
        text: 'From which week do predictions beat guessing the average? What arrives in that week?',
      },
      {
        step: 'Models',
        text: 'Press “Compare all methods”. Is any method really better than the rest, or are they tied?',
      },
      {
        step: 'Patterns',
        text: 'Open the engagement clusters. Would you describe the groups in the same way?',
      },
    ],
  },
  {
    name: 'The same course, running again',
    summary: 'Last year’s term beside the first five weeks of this year’s.',
    files: () => [...finished(), ...running()],
    draft: {
      outcome: { column: 'Course total (Percentage)', passMark: 45 },
      terms: [
        { name: '2025', tables: namesOf('simulated-2025') },
        { name: '2026', tables: namesOf('simulated-2026'), asOf: '2026-10-11' },
      ],
    },
    tour: [
      {
        step: 'Decision',
        text: 'Suppose you can contact 20 students. How many of those who would fail does the list reach?',
      },
      {
        step: 'Students',
        text: 'Open the first student. Do the reasons agree with their activity and marks?',
      },
      { step: 'Report', text: 'Save the model. Next year it can score a class without this year’s files.' },
    ],
  },
  {
    name: 'A simulated institution',
    summary: 'Five cohorts of student records, with a leak and a gap in who is missed.',
    files: simulateInstitution,
    draft: {},
    tour: [
      {
        step: 'Variables',
        text: '“Exit interview” was left out as a leak. Say that it was known in time and run again: why does the model look perfect? Then undo.',
      },
      { step: 'Decision', text: 'Move the capacity. Where does one more contact stop paying for itself?' },
      {
        step: 'Fairness',
        text: 'Gender is not a predictor, yet the list misses more women. Which remedy closes the gap, and at what price?',
      },
    ],
  },
  {
    name: 'Simulated admissions',
    summary: 'Six years of admitted applicants, one of them disrupted. Who will not enrol?',
    files: simulateAdmissions,
    draft: {},
    tour: [
      {
        step: 'Variables',
        text: `Under “Years”, find the odd year. Under “Gaps”, mark campus visits as impossible in ${DISRUPTED_YEAR}. Does the back-test improve?`,
      },
      {
        step: 'Variables',
        text: 'Under “Derive”, take aid offered from need. Does selection keep the new column?',
      },
      { step: 'Variables', text: 'Under “Export”, take the model away as SQL.' },
    ],
  },
];
