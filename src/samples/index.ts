import type { Draft } from '../recipe/schema';
import { message } from '../text/message';
import { DISRUPTED_YEAR, simulateAdmissions } from './admissions';
import {
  busiestBy,
  firstListed,
  firstMissed,
  lastClusters,
  leaders,
  reachOf,
  remediesBy,
  stated,
  together,
  whenToAct,
} from './answers';
import { simulateCourse } from './course';
import { firstTerm } from './first-term';
import { simulateInstitution } from './institution';
import type { Sample } from './sample';

const INSTRUCTORS_PLACES = 20;
const ADVISERS_PLACES = 200;

const finished = (): File[] => simulateCourse({ prefix: 'simulated-2025' });
const running = (): File[] =>
  simulateCourse({ prefix: 'simulated-2026', seed: 2, start: '2026-09-07', weeksSoFar: 5 });
const namesOf = (prefix: string): { file: string }[] =>
  ['grades', 'log', 'background'].map((part) => ({ file: `${prefix}-${part}.csv` }));

/** A sample's answers name its own columns, so that none holds for files that are added later. */
function answersOn(known: Record<string, number>, audited: string[]): Draft['columns'] {
  return Object.fromEntries([
    ...Object.entries(known).map(([name, knownFrom]) => [name, { knownFrom, proposed: true }]),
    ...audited.map((name) => [name, { protected: true, proposed: true }]),
  ]);
}

const fromTheStart = (...names: string[]): Record<string, number> =>
  Object.fromEntries(names.map((name) => [name, 0]));

const COURSE = {
  outcome: { column: 'Course total (Percentage)', passMark: 45 },
  columns: answersOn(fromTheStart('Entry points', 'Programme'), ['Gender']),
};

const INSTITUTION = {
  history: {
    student: 'Student ID',
    term: ['Term'],
    course: [],
    latest: { term: 'Autumn 2026', isUnderWay: true },
  },
  outcome: { column: 'Status', atRisk: ['Dropped out'], notAtRisk: ['Graduated'], unsettled: ['Enrolled'] },
  columns: {
    ...answersOn(
      {
        // The exit interview is misplaced on purpose, for the leak guard to find.
        ...fromTheStart('Entry grade', 'Exit interview', 'Programme', 'Scholarship'),
        ...{ 'Credits passed': 1, 'Fees overdue': 1, 'Hours of paid work': 1, 'Mean grade': 1 },
      },
      ['Age at entry', 'First generation', 'Gender'],
    ),
    Adviser: { shown: true, proposed: true as const },
  },
};

const ADMISSIONS = {
  outcome: { column: 'Enrolled', atRisk: ['No'] },
  cohorts: { column: 'Entry year' },
  columns: answersOn(
    fromTheStart(
      'Aid offered',
      'Campus visits',
      'Distance (km)',
      'Entrance test',
      'High school GPA',
      'Housing deposit',
      'Need',
      'Region',
    ),
    ['Gender'],
  ),
};

export const samples: Sample[] = [
  firstTerm,
  {
    name: message('samples.course.name'),
    summary: message('samples.course.summary'),
    files: finished,
    draft: COURSE,
    tour: [
      { step: 'models', text: message('samples.course.firstWeek'), answer: whenToAct },
      { step: 'models', text: message('samples.course.compare'), answer: leaders },
      { step: 'patterns', text: message('samples.course.clusters'), answer: lastClusters },
      { step: 'students', text: message('samples.course.missed'), answer: firstMissed },
    ],
  },
  {
    name: message('samples.running.name'),
    summary: message('samples.running.summary'),
    files: () => [...finished(), ...running()],
    draft: {
      ...COURSE,
      terms: [
        { name: '2025', tables: namesOf('simulated-2025') },
        { name: '2026', tables: namesOf('simulated-2026'), asOf: '2026-10-11' },
      ],
    },
    tour: [
      {
        step: 'decision',
        text: message('samples.running.capacity', { count: INSTRUCTORS_PLACES }),
        answer: reachOf(INSTRUCTORS_PLACES),
      },
      { step: 'students', text: message('samples.running.reasons'), answer: firstListed(1) },
      {
        step: 'report',
        text: message('samples.running.save'),
        answer: stated(message('samples.running.saveAnswer')),
      },
      { step: 'outreach', text: message('samples.running.write'), answer: firstListed(3) },
    ],
  },
  {
    name: message('samples.institution.name'),
    summary: message('samples.institution.summary'),
    files: simulateInstitution,
    draft: INSTITUTION,
    tour: [
      {
        step: 'variables',
        text: message('samples.institution.leak'),
        answer: stated(message('samples.institution.leakAnswer')),
      },
      {
        step: 'decision',
        text: message('samples.institution.capacity', { count: ADVISERS_PLACES }),
        answer: reachOf(ADVISERS_PLACES),
      },
      { step: 'fairness', text: message('samples.institution.remedy'), answer: remediesBy('Gender') },
      { step: 'students', text: message('samples.institution.call'), answer: busiestBy('Adviser') },
    ],
  },
  {
    name: message('samples.admissions.name'),
    summary: message('samples.admissions.summary'),
    files: simulateAdmissions,
    draft: ADMISSIONS,
    tour: [
      {
        step: 'variables',
        text: message('samples.admissions.oddYear'),
        answer: stated(message('samples.admissions.oddYearAnswer', { year: String(DISRUPTED_YEAR) })),
      },
      {
        step: 'variables',
        text: message('samples.admissions.derive'),
        answer: stated(message('samples.admissions.deriveAnswer')),
      },
      {
        step: 'variables',
        text: message('samples.admissions.export'),
        answer: stated(message('samples.admissions.exportAnswer')),
      },
      {
        step: 'students',
        text: message('samples.admissions.call'),
        answer: together(firstListed(1), stated(message('samples.admissions.callAnswer'))),
      },
    ],
  },
];
