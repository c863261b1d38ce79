import { message, type Message } from './message';

/** Where to click to get each platform's exports. Menus move between releases, so the names are a guide. */
export const guides: { platform: Message; steps: Message[] }[] = [
  {
    platform: message('guides.moodle'),
    steps: [
      message('guides.moodle.activity'),
      message('guides.moodle.marks'),
      message('guides.moodle.completion'),
    ],
  },
  {
    platform: message('guides.canvas'),
    steps: [
      message('guides.canvas.marks'),
      message('guides.canvas.activity'),
      message('guides.canvas.access'),
    ],
  },
  {
    platform: message('guides.blackboard'),
    steps: [message('guides.blackboard.original'), message('guides.blackboard.ultra')],
  },
  {
    platform: message('guides.brightspace'),
    steps: [message('guides.brightspace.marks'), message('guides.brightspace.activity')],
  },
  { platform: message('guides.gradescope'), steps: [message('guides.gradescope.marks')] },
  { platform: message('guides.openEdx'), steps: [message('guides.openEdx.marks')] },
  {
    platform: message('guides.classroom'),
    steps: [message('guides.classroom.marks')],
  },
  {
    platform: message('guides.studentSystem'),
    steps: [message('guides.studentSystem.table')],
  },
];
