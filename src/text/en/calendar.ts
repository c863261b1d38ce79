/** How far a running term has got, and who is in it. */
export const calendar = {
  'calendar.strays':
    '{count, plural, one {# row is dated {first, date, day}, well after the rest, and was} other {# rows are dated {first, date, day} or later, well after the rest, and were}} passed over. The files are taken to reach {last, date, day}.',
  'calendar.straysNumbered':
    '{count, plural, one {# row lies well after the rest, and was} other {# rows lie well after the rest, and were}} passed over. The files are taken to reach day {last, number}.',
  'calendar.staleLog':
    'The log stops on {last, date, day}, a week or more before the other files. The list goes no further than the log does, so add a newer one.',
  'calendar.awaitedSince':
    'The files of {sections} stop on {last, date, day}, before the others. The list stays at that day, so that nobody is blamed for days or work that their files lack. Add the newer exports, or remove the files of a section that you no longer follow.',
  'calendar.awaited':
    'The files of {sections} are older than the others. Work that they lack counts against nobody. Add the newer exports.',
  'calendar.heldBack':
    'The files reach the end of week {reached, number}, but a setting holds the term {held, plural, =0 {before the end of its first week} other {at week #}}.',
  'calendar.heldAhead':
    'A setting puts the term at week {held, number}, but the files stop {reached, plural, =0 {before the end of the first week} other {after week #}}. Everyone counts as silent since then.',
  'calendar.followFiles': 'Go by the files',
  'calendar.noFullWeek':
    'The term has no full week yet, so the risks go by what was known before teaching. They will tell more after the first week.',
  'calendar.pastStages':
    'The term has reached week {week, number}, but {isModel, select, true {the model has no stage for it} other {the stages that you named have none for it}}. The list goes by the latest that has passed: {stage}.',
  'calendar.pastFinished':
    'The term has reached week {week, number}, and the finished terms lasted {weeks, plural, one {# week} other {# weeks}} at most. Its students are compared with how those stood at the end.',
  'calendar.latest': '{stage} (latest)',
  'calendar.lookingBack': 'This is not the latest list. Its facts are from that time too.',
  'calendar.toLatest': 'Show the latest',
  'calendar.untold.inDoubt':
    'The activity of {count, plural, one {# student is} other {# students is}} unknown until you say who is who in the log. Their place on the list does not go by it.',
  'calendar.untold.unnamed':
    'The activity of {count, plural, one {# student is} other {# students is}} unknown, since the roster lacks the id or address by which the log names them. Match them on the log’s card.',
  'calendar.untold.unlogged':
    'The activity of {count, plural, one {# student is} other {# students is}} unknown, since nobody of their section is in any log. Add that section’s log.',
  'calendar.mayBeMixed':
    'The file gives nothing but the name, so these rows may be those of several students. If so, leave this open: their activity stays unknown.',
  'calendar.moodleId':
    'The number is Moodle’s user id, which ends the address of each student’s profile page.',
  'calendar.noOutcome': 'The term is taken to be running, since its files hold no outcome.',
  'calendar.noRoster':
    'There is no roster, so the {students, plural, one {# student is} other {# students are}} those in the log{others, plural, =0 {} one {, less # person who is not taken for a student} other {, less # people who are not taken for students}}. Someone who has never visited cannot be seen: add the gradebook or a class list to include them.',
  'calendar.earlierClass':
    '{count, number} people in the log had stopped visiting before the present class began. They are taken for an earlier class, and are left out.',
  'calendar.askIfStudent':
    '{why, select, staffRole {“{who}” was given a teacher’s or manager’s role, and is left out. Are they a student?} unlike {“{who}” does things in the log that students do not, and is left out. Are they a student?} unenrolled {“{who}” was unenrolled from the course, and is left out. Are they still a student?} other {“{who}” looks like a member of staff, a guest or a system account, and is left out. Are they a student?}}',
  'calendar.isStudent': 'Yes, a student',
  'calendar.isNoStudent': 'No, leave them out',
  'calendar.whoIsStudent': 'Say who is a student',
  'calendar.leaveOutPerson': 'Leave out someone who is not a student',
  'calendar.takeInPerson': 'Take in a student who was left out',
  'calendar.askIfReached': 'Are the current students’ results in for this stage: {stage}?',
  'calendar.halfFilled':
    'They have entries under {filled}, but many more of them than usual have 0 or nothing under {columns}. Read as results, those would put them all at high risk.',
  'calendar.areToCome': 'Not yet: go by the stage before',
  'calendar.areReal': 'Yes: those are their real results',
  'calendar.takenAsToCome':
    '{stage}: {columns} {count, plural, one {is} other {are}} taken to be still to come for current students who have 0 or nothing there, so they are scored at the stage before.',
  'calendar.lateJoiners':
    '{count, plural, one {# student} other {# students}} joined after the rest. Their activity is counted from the day they joined, at the pace of their own days.',
} as const;
