/** Whom a list reaches. */
export const reach = {
  'reach.expected':
    'Of these {listed, number}, expect about {estimate, number} ({lower, number} to {upper, number}) to be like the past students who {outcome}, if nothing is done.',
  'reach.sign.marks': 'marks so far',
  'reach.sign.missed': 'work missed',
  'reach.sign.activeDays': 'active days',
  'reach.signs':
    'With no model, a tested list of {listed, number} sorted by {signs} would reach {count, number}.',
  'reach.signsUncounted': 'A list can also be sorted with no model, by {signs}.',
  'reach.addsToSigns': 'The model ranks students better than that.',
  'reach.addsNothing': 'The model adds nothing to that which can be told from chance.',
  'reach.behindSigns': 'The model ranks students worse than that.',
  'reach.start':
    'A list of {listed, number} then reaches {caught, number} of the {atRisk, number} at risk, against {later, number} for one drawn up {kind, select, week {in week {number, number}} semester {after semester {number, number}} stay {after {name}} other {at “{name}”}}.',
  'reach.title': 'At-risk students reached, by {spacing, select, week {week} other {stage}}',
  'reach.reached': 'Reached',
  'reach.order': 'Order',
  'reach.byModel': 'The model',
  'reach.bySigns': 'Signs, with no model',
  'reach.byChance': 'At random',
  'reach.caption': 'Each list holds {share, number, percent} of the held-out students who are still there.',
  'reach.counting': 'Counting who is reached',
  'reach.until': 'Until when is help still of use?',
} as const;
