export const caseloads = {
  'caseloads.whole':
    '{listed, plural, =0 {Nobody is} one {One student is} other {# students are}} on the list, which is not shared out.',
  'caseloads.noStaff':
    'Name the staff to deal {listed, plural, one {the one student} other {the # students}} among.',
  'caseloads.dealt':
    '{listed, plural, one {One student is} other {# students are}} {count, plural, one {with one person} other {dealt among # people: {isLevel, select, true {{most, number}} other {{least, number} to {most, number}}} each}}.',
  'caseloads.split':
    '{listed, plural, one {One student is} other {# students are}} split by “{column}” into {count, plural, one {one part} other {# parts}}: {isLevel, select, true {{most, number}} other {{least, number} to {most, number}}} in each.',
  'caseloads.leftOff':
    '{count, plural, one {One student} other {# students}} whom one order would list {count, plural, one {gives} other {give}} way to {count, plural, one {another} other {others}}.',
  'caseloads.fewerCaught': 'So the list is expected to hold about {count, number} fewer of those at risk.',

  'caseloads.share': 'Share the list',
  'caseloads.way.none': 'Keep it whole',
  'caseloads.way.deal': 'Deal it among staff',
  'caseloads.way.split': 'Split it by {column}',
  'caseloads.shareOut': 'Places go',
  'caseloads.shareOut.size': 'By each part’s size',
  'caseloads.shareOut.even': 'Evenly',
  'caseloads.shareOut.need': 'To those most in need',
  'caseloads.blank': 'Blank',
  'caseloads.hiddenPart': 'Part {number, number}',
  'caseloads.hiddenStaff': 'Staff member {number, number}',
  'caseloads.students': 'Students',
  'caseloads.listed': 'Listed',
  'caseloads.mostInNeed': 'Of the top third',
  'caseloads.ownPlaces': 'Own capacity',
  'caseloads.ownPlacesOf': 'Capacity for {name}',
  'caseloads.aboutOwnPlaces':
    'A part with no capacity of its own, or one that is new next week, has its share of the places. Giving one a capacity changes no other.',
  'caseloads.placesByPart': '{places, plural, one {# place} other {# places}}, by {column}',

  'caseloads.staff': 'Staff',
  'caseloads.nameOf': 'Name of staff member {number, number}',
  'caseloads.add': 'Add staff',
  'caseloads.addHint': 'Names, parted by semicolons',
  'caseloads.remove': 'Remove',
  'caseloads.removeNamed': 'Remove {name}',
  'caseloads.aboutDeal':
    'Students stay with whoever had them, in later weeks and terms too. New ones go where they level the numbers and the need.',
  'caseloads.level':
    'Even out: move {count, plural, one {one student} other {# students}} whom nobody has contacted',
  'caseloads.move': 'Move a student',
  'caseloads.find': 'Find by name',
  'caseloads.student': 'Student',
  'caseloads.with': 'Goes to',
  'caseloads.nobodyFound': 'Nobody on the list has that name.',
  'caseloads.tooManyStaff': 'A list can be dealt among at most {most, number} people.',
  'caseloads.badName': 'A name needs between 1 and {most, number} characters.',
  'caseloads.nameTaken': '“{name}” is among the staff already.',

  'caseloads.reached.title': 'Students already reached',
  'caseloads.reached.option': 'Give their places to the next in order',
  'caseloads.reached.about':
    'Only contacts made before this week’s list first appeared count, so it holds still while you work down it.',
  'caseloads.reached.passedOver':
    '{count, plural, one {One student who was already reached gives up a place} other {# students who were already reached give up their places}}, and may still need help.',
  'caseloads.reached.count': 'Pass over the {count, plural, one {one} other {#}} reached since, too',

  'caseloads.lottery.title': 'A lottery for the last places',
  'caseloads.lottery.about':
    'Where more students need help than there are places, a draw is a fair way to give out the last ones, and can show whether the help works. Those most in need are always listed.',
  'caseloads.lottery.need':
    'About {needy, number} are expected to be at risk, and there {places, plural, one {is one place} other {are # places}}.',
  'caseloads.lottery.nothingToDraw':
    'There is nothing to draw: that takes at least two places, and more students of concern than places.',
  'caseloads.lottery.sure': 'Sure places',
  'caseloads.lottery.reach': 'Pool goes down to place',
  'caseloads.lottery.offer':
    '{open, plural, one {One place} other {# places}} would be drawn among the next {pool, number} students.',
  'caseloads.lottery.draw': 'Draw the last places',
  'caseloads.lottery.stop': 'Stop the lottery',
  'caseloads.lottery.listed':
    '{drawn, plural, =0 {Nobody is} one {One is} other {# are}} listed by lot, and {notDrawn, plural, =0 {nobody} other {#}} in the pool {notDrawn, plural, =0 {was left out} one {was not drawn} other {were not drawn}}.',
  'caseloads.lottery.seed': 'This term’s seed is {seed}, and it cannot be changed.',
  'caseloads.lottery.redrawn':
    'A draw was replaced {count, plural, one {once} other {# times}} before anyone acted on it.',
  'caseloads.lottery.open':
    'This week’s draw stands for good once you download the list, workbooks or messages, record a contact, add next week’s exports, or save and close the project.',
  'caseloads.lottery.kept':
    'Students keep their first draw for the term, unless they come among those most in need.',
  'caseloads.lottery.stopped': 'The lottery is stopped. Draws that were acted on stay in the record.',

  'caseloads.why': 'Place',
  'caseloads.why.drawn': 'Listed by lot',
  'caseloads.why.notDrawn': 'Not drawn',
  'caseloads.why.reached': 'Already reached',

  'caseloads.figures.split': 'The list is split by “{column}”.',
  'caseloads.figures.ownPlaces': 'Parts with a capacity of their own keep it, whatever is set here.',
  'caseloads.figures.lottery': 'Its last places go by lot.',
  'caseloads.figures.lotteryAlone': 'The list’s last places go by lot.',
  'caseloads.figures.alike': 'Past students were listed in the same way.',
  'caseloads.figures.standIns':
    'Many of them were in none of today’s parts, and were listed as deep as those parts are.',
  'caseloads.figures.reached':
    'Students already reached give up their places, so the figures for past students are those of a term’s first list.',
} as const;
