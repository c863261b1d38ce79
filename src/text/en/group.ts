/** Why a group of columns is proposed as it is. */
export const group = {
  'group.named': '{reason} {columns}',
  'group.leaving':
    '{count, plural, other {This looks like the day of leaving. It says who had already gone, and never predicts.}}',
  'group.cohort': 'This looks like the cohort, which never predicts. From the earliest: {order}.',
  'group.contacted':
    '{count, plural, other {This seems to say who was contacted. It goes to “Did it help?”, and never predicts.}}',
  'group.outreach':
    '{count, plural, one {This seems to tell of outreach or of a trial, so it is held back.} other {These seem to tell of outreach or of a trial, so they are held back.}}',
  'group.runs':
    '{count, plural, one {This names a term or a year, which will be another for the next students, so it is held back.} other {These name terms or years, which will be others for the next students, so they are held back.}}',
  'group.protected':
    '{count, plural, one {This looks like a protected attribute. It is audited, and does not predict.} other {These look like protected attributes. They are audited, and do not predict.}}',
  'group.shown':
    '{count, plural, one {This seems to name staff. It is shown beside the list, and does not predict.} other {These seem to name staff. They are shown beside the list, and do not predict.}}',
  'group.serial':
    '{count, plural, one {This is different for every student, like an id, so it is held back.} other {These are different for every student, like ids, so they are held back.}}',
  'group.dated':
    '{count, plural, one {Its name says when it was known.} other {Their names say when they were known.}}',
  'group.decisive':
    '{count, plural, one {This nearly decides the outcome, so it may have been filled in afterwards. It is held back.} other {Each of these nearly decides the outcome, so it may have been filled in afterwards. They are held back.}}',
  'group.background':
    '{count, plural, one {This looks like background, known from the start.} other {These look like background, known from the start.}}',
  'group.totals':
    '{count, plural, one {This looks like a total for the whole term, or the latest state of the record, so it is held back.} other {These look like totals for the whole term, or the latest state of the record, so they are held back.}}',
  'group.results':
    '{count, plural, one {This looks like a result. It is held back until you say when it was marked.} other {These look like results. They are held back until you say when they were marked.}}',
  'group.numbers':
    '{count, plural, one {Nothing shows when these numbers were known, so the column is held back.} other {Nothing shows when these columns of numbers were known, so they are held back.}}',
  'group.categories':
    '{count, plural, one {Nothing shows when this category was known, so it is held back.} other {Nothing shows when these categories were known, so they are held back.}}',
  'group.byTerm':
    '{count, plural, one {This changes from term to term. Each value is used once its term is over.} other {These change from term to term. Each value is used once its term is over.}}',
  'group.ofRow':
    '{count, plural, one {This belongs to the same term as the outcome, so it is held back. Its values in earlier terms are used.} other {These belong to the same term as the outcome, so they are held back. Their values in earlier terms are used.}}',
  'group.courses':
    '{count, plural, other {There are too many courses to learn each by name. How students fared in a course in earlier terms is used instead.}}',
  'group.late':
    '{count, plural, one {This seems to have been filled in, or written over, after entry, so it is held back.} other {These seem to have been filled in, or written over, after entry, so they are held back.}}',
  'group.unchanging':
    '{count, plural, one {This never changes for a student, so it looks like background. Hold it back if it was written afterwards.} other {These never change for a student, so they look like background. Hold back any that was written afterwards.}}',
  'group.codes':
    '{count, plural, one {In “{column}”, {codes} lies far from every other value, and is read as a blank.} other {In “{column}”, {codes} lie far from every other value, and are read as blanks.}}',
} as const;
