import { message } from '../text/message';
import { moodleExports } from './moodle-term';
import type { Round, Sample } from './sample';
import { simulateClass, WEEKS } from './term-class';

const STUDENTS = 60;

const exportsAfter = (week: number) => (): File[] =>
  moodleExports(simulateClass(STUDENTS), week, 'SIMULATED101');

const nextWeek = (week: 4 | 5 | 6 | 7): Round => ({
  label: message('samples.first.addWeek'),
  files: exportsAfter(week),
  tour: [{ step: week === 4 ? 'outreach' : 'students', text: message(`samples.first.week${week}`) }],
});

export const firstTerm: Sample = {
  name: message('samples.first.name'),
  summary: message('samples.first.summary'),
  files: exportsAfter(3),
  draft: { terms: [{ name: '2026', tables: [], asOf: true }] },
  tour: [{ step: 'students', text: message('samples.first.week3') }],
  rounds: [
    ...([4, 5, 6, 7] as const).map(nextWeek),
    {
      label: message('samples.first.addFinal'),
      files: exportsAfter(WEEKS),
      tour: [
        { step: 'students', text: message('samples.first.final') },
        { step: 'outreach', text: message('samples.first.outreach') },
      ],
    },
  ],
};
