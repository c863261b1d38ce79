export const samples = {
  'samples.first.name': 'A simulated first term',
  'samples.first.summary':
    'Start here. 60 students in week 3, with no past term. Add each Monday’s exports to see who is new on the list, and at the end how the lists held up.',
  'samples.first.addWeek': 'Add next week’s exports',
  'samples.first.addFinal': 'Add the final exports',
  'samples.first.week3': 'Open the first student, and write a note. Press C to mark them as contacted.',
  'samples.first.week4':
    'Who is new on the list? One of them began well, and has gone quiet. Write to them in Outreach, where the Record shows what last week’s student did next.',
  'samples.first.week5': 'Someone has joined late, and missed the first work. Should they be on the list?',
  'samples.first.week6': 'A student has left the class. Is your note from week 3 still there?',
  'samples.first.week7': 'Find someone who was on the first list, and has recovered. What changed?',
  'samples.first.final':
    'Answer that the term has finished, and that below 50 fails. How many of those who failed were on each week’s list?',
  'samples.first.outreach':
    'Open the Record. Whom did you contact this term? Under “Did it help?”, what can be said of it?',
  'samples.course.name': 'A simulated course',
  'samples.course.summary': '150 students over 12 weeks: a Moodle log, a gradebook and some background.',
  'samples.course.firstWeek':
    'From which week do predictions beat guessing the average? What arrives in that week?',
  'samples.course.compare':
    'Press “Compare all methods”. Is any method really better than the rest, or are they tied?',
  'samples.course.clusters': 'Open the engagement clusters. Would you describe the groups in the same way?',
  'samples.running.name': 'The same course, running again',
  'samples.running.summary': 'Last year’s term beside the first five weeks of this year’s.',
  'samples.running.capacity':
    'Suppose you can contact 20 students. How many of those who would fail does the list reach?',
  'samples.running.reasons': 'Open the first student. Do the reasons agree with their activity and marks?',
  'samples.running.save': 'Save the model. Next year it can score a class without this year’s files.',
  'samples.institution.name': 'A simulated institution',
  'samples.institution.summary':
    'Seven intakes, term by term, with current students, their advisers, a leak and a gap in who is missed.',
  'samples.institution.leak':
    '“Exit interview” was left out as a leak. Say that it was known in time and run again: why does the model look so much better? Then undo.',
  'samples.institution.capacity': 'Move the capacity. Where does one more contact stop paying for itself?',
  'samples.institution.remedy':
    'Gender is not a predictor, yet the list misses more women. Which remedy closes the gap, and at what price?',
  'samples.admissions.name': 'Simulated admissions',
  'samples.admissions.summary':
    'Six years of admitted applicants, one of them disrupted. Who will not enrol?',
  'samples.admissions.oddYear':
    'Under “Years”, find the odd year. Under “Gaps”, mark campus visits as impossible in {year}. Does the back-test improve?',
  'samples.admissions.derive':
    'Under “Derive”, take aid offered from need. Does selection keep the new column?',
  'samples.admissions.export': 'Under “Export”, take the model away as SQL.',
} as const;
