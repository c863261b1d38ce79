/** A fact is a phrase that stands alone, in a list of them. It starts with a capital only where a name does. */
export const facts = {
  'facts.numberedItem': 'item {name}',
  'facts.missing':
    '{count, plural, one {no mark for {items}, which most have} other {no mark for # pieces of work that most have: {items}}}',
  'facts.points': '{value, number} of {outOf, number}',
  'facts.percent': '{value, number}%',
  'facts.barePoints': '{value, number}',
  'facts.mark': '{points} on {item} (class: {usual})',
  'facts.markFall': '{points} on {item} (class: {usual}), after {earlierPoints} on {earlierItem}',
  'facts.marksBehind': 'behind the class in {value, number} of {of, number} marks',
  'facts.late': 'handed in {item} {value, plural, one {# day} other {# days}} late',
  'facts.silent':
    '{unit, select, week {silent for {value, plural, one {# week} other {# weeks}}} other {silent for {value, plural, one {# day} other {# days}}}}',
  'facts.notAttended':
    '{unit, select, week {has not attended for {value, plural, one {# week} other {# weeks}}} other {has not attended for {value, plural, one {# day} other {# days}}}}',
  'facts.neverActive':
    '{unit, select, week {{value, plural, =0 {no activity yet} one {no activity at all in # week} other {no activity at all in # weeks}}} other {{value, plural, =0 {no activity yet} one {no activity at all in # day} other {no activity at all in # days}}}}',
  'facts.neverAttended': 'has not attended at all',
  'facts.activityFall':
    'activity fell from {before, number} to {value, plural, one {# action} other {# actions}} in {days, number} days (class: {usual, number})',
  'facts.active':
    '{unit, select, week {active in {value, plural, one {# week} other {# weeks}}} other {active on {value, plural, one {# day} other {# days}}}} (class: {usual, number})',
  'facts.events': '{value, plural, one {# action} other {# actions}} so far (class: {usual, number})',
  'facts.attendance': 'attended {value, plural, one {# session} other {# sessions}} (class: {usual, number})',
  'facts.unopened': 'has not opened {items}, which most have',
  'facts.unopenedMany': 'has not opened {count, number} resources that most have, such as {items}',
  'facts.beforeAnother': '{fact};',
  'facts.farOut': '{label}: {value} is far from anyone else’s, so check it',
  'facts.noRecord': 'nothing recorded to go by',
  'facts.noResults': 'no results yet',
  'facts.activityUnknown': 'activity unknown',
  'facts.joined': 'joined in week {week, number}',
  'facts.figure': '{value, number, ::group-off}',
  'facts.value': '{label}: {value} (typical: {usual})',
  'facts.valueLastTerm': '{label} last term: {value} (typical: {usual})',
  'facts.answer': '{label}: {answer, select, true {yes} other {no}}',
  'facts.level': '{label}: {level}',
  'facts.blank': '{label}: not recorded',
} as const;
