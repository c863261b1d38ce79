import { message } from '../text/message';
import { DISRUPTED_YEAR, simulateAdmissions } from './admissions';
import { simulateCourse } from './course';
import { simulateInstitution } from './institution';
import type { Sample } from './sample';

const finished = (): File[] => simulateCourse({ prefix: 'simulated-2025' });
const running = (): File[] =>
  simulateCourse({ prefix: 'simulated-2026', seed: 2, start: '2026-09-07', weeksSoFar: 5 });
const namesOf = (prefix: string): { file: string }[] =>
  ['grades', 'log', 'background'].map((part) => ({ file: `${prefix}-${part}.csv` }));

/** The simulated files hold no column that the proposals misplace, but for the leak that one guide is about. */
const AS_PROPOSED = { takeProposals: true, otherColumns: { knownFrom: 0 } };

export const samples: Sample[] = [
  {
    name: message('samples.course.name'),
    summary: message('samples.course.summary'),
    files: finished,
    draft: { ...AS_PROPOSED, outcome: { column: 'Course total (Percentage)', passMark: 45 } },
    tour: [
      {
        step: 'models',
        text: message('samples.course.firstWeek'),
      },
      {
        step: 'models',
        text: message('samples.course.compare'),
      },
      {
        step: 'patterns',
        text: message('samples.course.clusters'),
      },
    ],
  },
  {
    name: message('samples.running.name'),
    summary: message('samples.running.summary'),
    files: () => [...finished(), ...running()],
    draft: {
      ...AS_PROPOSED,
      outcome: { column: 'Course total (Percentage)', passMark: 45 },
      terms: [
        { name: '2025', tables: namesOf('simulated-2025') },
        { name: '2026', tables: namesOf('simulated-2026'), asOf: '2026-10-11' },
      ],
    },
    tour: [
      {
        step: 'decision',
        text: message('samples.running.capacity'),
      },
      {
        step: 'students',
        text: message('samples.running.reasons'),
      },
      { step: 'report', text: message('samples.running.save') },
    ],
  },
  {
    name: message('samples.institution.name'),
    summary: message('samples.institution.summary'),
    files: simulateInstitution,
    draft: {
      ...AS_PROPOSED,
      outcome: { column: 'Status', atRisk: ['Dropped out'], notAtRisk: ['Graduated'] },
    },
    tour: [
      {
        step: 'variables',
        text: message('samples.institution.leak'),
      },
      { step: 'decision', text: message('samples.institution.capacity') },
      {
        step: 'fairness',
        text: message('samples.institution.remedy'),
      },
    ],
  },
  {
    name: message('samples.admissions.name'),
    summary: message('samples.admissions.summary'),
    files: simulateAdmissions,
    draft: { ...AS_PROPOSED, outcome: { column: 'Enrolled', atRisk: ['No'] } },
    tour: [
      {
        step: 'variables',
        text: message('samples.admissions.oddYear', { year: String(DISRUPTED_YEAR) }),
      },
      {
        step: 'variables',
        text: message('samples.admissions.derive'),
      },
      { step: 'variables', text: message('samples.admissions.export') },
    ],
  },
];
