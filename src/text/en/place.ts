/** What a column can be for, and when it can be known. */
export const place = {
  'place.start': 'Known from the start',
  'place.stage': 'Known from a later {unit, select, semester {semester} other {week}}',
  'place.asNamed': 'Known as the name says',
  'place.firstStage': 'Known after {unit, select, semester {semester} other {week}} 1',
  'place.whichStage': 'Known from {unit, select, semester {semester} other {week}}',
  'place.held': 'Held back',
  'place.protected': 'Protected: audit only',
  'place.shown': 'Shown only',
  'place.cohort': 'The cohort',
  'place.leaving': 'The day of leaving',
  'place.contacted': 'Who was contacted',
  'place.lottery': 'Who was drawn in a lottery',
} as const;
