const LEAVE = 'Best wishes,\n{senderName}';
const COURSE = '{if_hasCourse} ({course}){end}';

/**
 * What students read. A placeholder is a field, `{if_…}` begins a part that appears only where it applies, and
 * `{otherwise}` and `{end}` continue and end it. No entry may speak of a risk, a prediction or the rest of the class.
 */
export const letters = {
  'letters.list': '{items}',
  'letters.noName': 'there',
  'letters.silence':
    '{unit, select, week {{value, plural, one {# week} other {# weeks}}} other {{value, plural, one {# day} other {# days}}}}',
  'letters.missing.subject': `Catching up on {latestMissing}${COURSE}`,
  'letters.missing.body': `Hi {firstName},

I was looking through the marks, and I don’t have one from you yet for {missingWork}.{if_silent} I also haven’t seen you on the course site for {silence}, so I wanted to check that you are all right.{end} If you have already handed the work in, thank you, and I’m sorry for the nudge.

Things pile up for all sorts of reasons, and I would be glad to help you find a way forward.

Could you reply and tell me where you are with {latestMissing}?

${LEAVE}`,
  'letters.quiet.subject': `How are things going?${COURSE}`,
  'letters.quiet.body': `Hi {firstName},

{if_silent}I haven’t seen you on the course site for {silence}{otherwise}{if_absent}I have missed seeing you at some of our sessions{otherwise}I haven’t seen much of you on the course site{end}{end}, and I wanted to check that you are all right.{if_missing} I also don’t have a mark from you yet for {missingWork}.{end}

Whatever is going on, you are very welcome here, and I can help you pick things up again.{if_unread} A good place to start would be {unopened}.{end}

Could you send me a quick reply to say how things are going? One line is plenty.

${LEAVE}`,
  'letters.mark.subject': `Shall we look at {lowMarkWork} together?${COURSE}`,
  'letters.mark.body': `Hi {firstName},

I saw that you got {lowMark} on {lowMarkWork}, and I would like to help you get more out of the next piece of work.{if_missing} I also don’t have a mark from you yet for {missingWork}.{end}

One mark doesn’t say what you can do, and going through the tricky parts together often clears them up.

Could you reply with a time that suits you for a short chat?

${LEAVE}`,
  'letters.improved.subject': `Well done${COURSE}`,
  'letters.improved.body': `Hi {firstName},

I wanted to say well done: I can see that things have picked up for you lately.{if_caughtUp} It was good to see your work on {caughtUpWork} come in.{end} That takes effort, and it has not gone unnoticed.

{if_missing}I don’t have a mark from you yet for {missingWork}. Could you reply and tell me where you are with {latestMissing}?{otherwise}Could you reply and tell me what has been helping, so that we can keep it going?{end}

${LEAVE}`,
  'letters.money.subject': 'Can we help with fees?',
  'letters.money.body': `Hi {firstName},

I am getting in touch because our records suggest that there may be something to sort out with your fees. If that is already settled, thank you, and I’m sorry for the nudge.

Money can be hard to talk about, and you don’t have to work it out alone.

Could you reply with a time that suits you for a short, private chat about your options?

${LEAVE}`,
  'letters.general.subject': `Checking in${COURSE}`,
  'letters.general.body': `Hi {firstName},

I am getting in touch to ask how your studies are going.{if_results} If your recent results were not what you hoped for, we can look at what would help.{end}{if_late} I saw that {lateWork} came in after its due date, and I wondered whether your workload is manageable.{end}{if_missing} I don’t have a mark from you yet for {missingWork}.{end}

Whether it is the work itself or something outside it, I would be glad to listen and to help where I can.

Could you reply with a time that suits you for a short chat?

${LEAVE}`,

  'prompts.several':
    '{count, plural, one {There is # task below.} other {There are # separate tasks below. Answer each in turn, in the form that it gives.}}',
  'prompts.prompt': `Write a template for a short, warm e-mail from a member of staff to a student, in plain British English.

All that is known:
{reasons}

Use each of these fields in the message, written exactly so, and no others. They are filled in later.
{meanings}

Rules:
- State nothing else about the student or the course, and promise nothing but your own help.
- No number, date, weekday, link, name, or placeholder in square brackets.
- No risk, prediction, rank or comparison with others. No threat or blame, and no talk of failing.
- Nothing about who the student is, such as gender, age, origin or health.
- Ask for just one thing, such as a reply, in a last sentence that begins “Could you”.
- Plain text of {fewestWords, number} to {mostWords, number} words, with no list. The last line is {last}.

Answer in this form, beginning with the label:

{label}
Subject: (a few words)

(the message)`,
  'prompts.noReason': 'Nothing in particular. The sender wants to ask how their studies are going.',
  'prompts.reason.missing': 'There is no mark yet for some of their work, which may be one piece or several.',
  'prompts.reason.silent': 'They have not been on the course site for some time.',
  'prompts.reason.absent': 'They have missed some sessions.',
  'prompts.reason.lessActive': 'They have not been very active on the course site.',
  'prompts.reason.marked': 'They had a low mark on a piece of work.',
  'prompts.reason.late': 'They handed in a piece of work late.',
  'prompts.reason.unread': 'They have not opened some of the course material.',
  'prompts.reason.payment': 'There may be something to sort out with their fees.',
  'prompts.reason.results': 'Their recent results may not be what they hoped for.',
  'prompts.reason.improved': 'They have been doing better lately, and the sender wants to say well done.',
  'prompts.field.firstName': 'the student’s first name',
  'prompts.field.missingWork': 'the names of the work with no mark',
  'prompts.field.silence': 'how long they have been away, with its unit',
  'prompts.field.lowMark': 'the mark',
  'prompts.field.lowMarkWork': 'the name of the work with that mark',
  'prompts.field.lateWork': 'the name of the late work',
  'prompts.field.unopened': 'the names of the material',
  'prompts.field.senderName': 'the sender’s name',
} as const;
