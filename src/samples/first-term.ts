import { message } from '../text/message';
import { firstListed, howListsHeld, stated, studentWithId, together } from './answers';
import { moodleExports } from './moodle-term';
import type { Answer, Round, Sample } from './sample';
import { idOf, simulateClass, STORIES, WEEKS } from './term-class';

const STUDENTS = 60;

const exportsAfter = (week: number) => (): File[] =>
  moodleExports(simulateClass(STUDENTS), week, 'SIMULATED101');

const storyOf = (story: keyof typeof STORIES): Answer =>
  studentWithId(idOf(Object.keys(STORIES).indexOf(story)));

const ANSWERS = {
  4: storyOf('goesQuiet'),
  5: together(storyOf('joinsLate'), stated(message('samples.first.week5Answer'))),
  6: stated(message('samples.first.week6Answer')),
  7: together(storyOf('recovers'), stated(message('samples.first.week7Answer'))),
};

const nextWeek = (week: 4 | 5 | 6 | 7): Round => ({
  label: message('samples.first.addWeek'),
  files: exportsAfter(week),
  tour: [
    {
      step: week === 4 ? 'outreach' : 'students',
      text: message(`samples.first.week${week}`),
      answer: ANSWERS[week],
    },
  ],
});

export const firstTerm: Sample = {
  name: message('samples.first.name'),
  summary: message('samples.first.summary'),
  files: exportsAfter(3),
  draft: { terms: [{ name: '2026', tables: [], asOf: true }] },
  tour: [{ step: 'students', text: message('samples.first.week3'), answer: firstListed(1) }],
  rounds: [
    ...([4, 5, 6, 7] as const).map(nextWeek),
    {
      label: message('samples.first.addFinal'),
      files: exportsAfter(WEEKS),
      tour: [
        { step: 'students', text: message('samples.first.final'), answer: howListsHeld },
        {
          step: 'outreach',
          text: message('samples.first.outreach'),
          answer: stated(message('samples.first.outreachAnswer')),
        },
      ],
    },
  ],
};
