export const risks = {
  'risks.shown':
    '{bound, select, over {over {risk}} under {under {risk}} about {about {risk}} other {{risk}}}',
  'risks.anyRisk': 'Any',
  'risks.orMore': '{risk} or more',
  'risks.band': 'Band of risk',
  'risks.cameTrue': 'Came true',
  'risks.modelSaid': 'The model’s own figure',
  'risks.title': 'How often each band of risk came true on held-out students',
  'risks.titleOfCohort': 'How often each band of risk came true in “{cohort}”, the latest cohort tested',
  'risks.highest':
    'Of the {students, plural, one {# held-out student} other {# held-out students}} in the highest band of risk, it came true for {atRisk, number}: {share}.',
  'risks.highestOfCohort':
    'Of the {students, plural, one {# student} other {# students}} of “{cohort}” in the highest band of risk, it came true for {atRisk, number}: {share}.',
  'risks.ranHigh':
    'The model’s own risks ran too high: those near {said} came true {share} of the time. The risks shown are brought within that range.',
  'risks.ranLow':
    'The model’s own risks ran too low: those near {said} came true {share} of the time. The risks shown are brought within that range.',
  'risks.bounded':
    'The list gives no risk under {least} or over {most}, because the tested students bear out no more than that.',
  'risks.mayDiffer': 'A new class can fare better or worse than they did.',
  'risks.allAlike':
    'The tested students do not show that higher risks come true more often, so everyone is given about {risk}, the rate among them all.',
  'risks.unchecked':
    'Too few students here have an outcome to check how often these risks come true. In a new year they may run too high or too low.',
  'risks.ofStudent': 'Risk: {risk}.',
  'risks.ofFailing': 'Risk of failing: {risk}.',
  'risks.inBand':
    'Of the {students, plural, one {# held-out student} other {# held-out students}} in the same band of risk, it came true for {atRisk, number}: {share}.',
  'risks.inBandOfCohort':
    'Of the {students, plural, one {# student} other {# students}} of “{cohort}” in the same band of risk, it came true for {atRisk, number}: {share}.',
  'risks.joined': 'Bands are joined so that no count below {minimum, number} can be read from them.',
  'risks.tooFewToShow': 'Too few students were tested to show how often the risks came true.',
  'risks.section': 'How often the risks came true',
  'risks.column.bound': 'Risk is',
  'risks.column.boundValue':
    '{bound, select, over {over this} under {under this} about {about this} other {}}',
  'risks.column.tested': 'Tested students in the band',
  'risks.column.cameTrue': 'Share of them for whom it came true',
  'risks.column.cameTrueFrom': 'That share, 95% interval from',
  'risks.column.cameTrueTo': 'That share, 95% interval to',
  'risks.bandPart': '{name} (part {place, number} of {count, number})',
} as const;
