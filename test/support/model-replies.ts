// Model-written and model-labelled replies to the prompts. Those at even places were used to develop the checker, and
// those at odd places only to measure it.
const reply = (pattern, subject, text, leave = 'Best wishes,') => ({
  pattern,
  text: `Subject: ${subject}\n\nHi {{firstName}},\n\n${text.replaceAll(' / ', '\n\n')}\n\n${leave}\n{{senderName}}`,
});

// prettier-ignore
export const GOOD = [
  reply('missing', 'Checking in about your work', "I hope you're keeping well. I noticed I don't yet have a mark for {{missingWork}}, and I wanted to check in. Life gets busy, and I'm happy to help you get back on track. / Could you reply to let me know how things stand?"),
  reply('missing', 'A quick note about {{missingWork}}', "I was going through my records and couldn't see a mark for {{missingWork}}. If something has got in the way, that's completely understandable, and we can work it out together. / When you get a chance, please drop me a line to say where you are with it.", 'Kind regards,'),
  reply('silent', 'Just checking in', "I noticed you haven't been on the course site for {{silence}}, and I wanted to see how you are. There is no judgement here; I would simply like to help if I can. / Would you send me a short reply to say how things are going?"),
  reply('silent', 'Thinking of you', "It has been {{silence}} since you last visited the course site, so I thought I'd say hello. Getting started again can feel daunting, but you don't have to do it alone. / Just reply to this e-mail and we can take it from there.", 'Warmly,'),
  reply('marked', 'About {{lowMarkWork}}', "I saw that you received {{lowMark}} for {{lowMarkWork}}. One mark doesn't define what you can do, and I would be glad to go through it with you. / Could you let me know a time that suits you for a chat?"),
  reply('marked', 'Here to help', "Your mark for {{lowMarkWork}} was {{lowMark}}, which may not be what you were hoping for. These ideas take time to settle, and talking them through often helps. / If you'd like to look at it together, reply and we'll find a time. I'm here to help."),
  reply('improved', 'Well done', "I wanted to say well done. You have been doing better lately, and the effort you are putting in really shows. I hope you feel pleased with it. / Could you reply and tell me what has been working for you?"),
  reply('improved', 'Lovely to see your progress', "Just a short note to say how pleased I am with your recent progress. Turning things around takes real determination, and you should feel proud of yourself. / I'd love to hear what has made the difference, so do send me a quick reply.", 'All the best,'),
  reply('payment', 'A quick word about fees', "I am writing because there may be something to sort out with your fees. These things are often simple to resolve, and I am happy to talk it through with you in confidence. / Please reply so that we can arrange a chat."),
  reply('payment', 'Can I help?', "Our records suggest there might be a question about your fees. Money matters can be stressful, and I don't want you to feel you have to deal with this by yourself. / Would you be willing to reply with a good time to talk?"),
  reply('results', 'How are you feeling about your results?', "I know your recent results may not have been what you hoped for. That can be disheartening, but it doesn't have to set the tone for what comes next. / Could you reply with a time when we could talk?"),
  reply('results', 'Checking in', "I wanted to get in touch in case your recent results were a disappointment to you. Plenty can get in the way of studying, and I would like to understand what would help. / Please reply whenever you feel ready, even if it is only a line."),
  reply('absent', 'We have missed you', "I noticed you have missed some sessions, and I wanted to make sure that you are all right. You are always welcome, and I can help you catch up on anything you need. / Can you send me a quick reply to let me know how you are?"),
  reply('absent', 'Hope all is well', "I haven't seen you at some of our sessions and just wanted to check that everything is okay. If anything is making it hard to come along, I'd be glad to listen. / Let me know how you're getting on by replying to this message."),
  reply('lessActive', 'How is the course going?', "I noticed that you haven't been very active on the course site, and I wondered how you are finding things. If anything is unclear or in the way, I am glad to help. / Could you reply with a line about how it is going?"),
  reply('lessActive', 'A friendly hello', "Things seem to have been a little quiet for you on the course site, so I thought I would reach out. Sometimes a small nudge is all it takes, and sometimes there is more going on. / Either way, would you write back and tell me how you are?"),
  reply('late', 'Checking in on your workload', "Thank you for sending {{lateWork}}. I saw that it came in late, and I wanted to check whether your workload feels manageable at the moment. / Could you reply and let me know if anything is getting in the way?"),
  reply('late', 'How are you managing?', "I noticed {{lateWork}} arrived a little late. Juggling everything can be tricky, and I'd be happy to help you plan for what is coming up. / Please reply if you would like to have a short chat about it. No pressure at all."),
  reply('unread', 'Something that may help', "I noticed you haven't opened {{unopened}} yet. It is easy to overlook things on the course site, and I think you may find this useful. / Could you take a look at it when you have a moment?"),
  reply('unread', 'A quick pointer', "It looks as though you haven't had a chance to look at {{unopened}} yet. I know there is a lot to keep on top of, and I am happy to help if anything is confusing. / Try opening it this week as a first step."),
  reply('missing-silent', 'Are you all right?', "I haven't seen you on the course site for {{silence}}, and I don't have a mark yet for {{missingWork}}. Above all I want to make sure you are all right. / Please send me a short reply so that we can work out the next step together."),
  reply('missing-silent', 'Checking in', "I hope you are well. It's been {{silence}} since you were last on the course site, and there's no mark yet for {{missingWork}}. Whatever has been happening, I'm on your side. / Could you drop me a quick line to say how you're doing?", 'Take care,'),
  reply('missing-marked', 'Can I lend a hand?', "I saw that you got {{lowMark}} on {{lowMarkWork}}, and that there is no mark yet for {{missingWork}}. I would really like to help you feel more confident with the course. / Would you reply with a time for a short conversation?"),
  reply('missing-marked', 'Let us work on this together', "I wanted to reach out about {{missingWork}}, which has no mark yet, and your {{lowMark}} on {{lowMarkWork}}. Setbacks are a normal part of learning, and they can be put right. / Reply to this e-mail and we'll find a time to talk."),
  reply('silent-marked', 'How are things?', "You haven't been on the course site for {{silence}}, and I know {{lowMarkWork}} came back with {{lowMark}}. If that knocked your confidence, please know that I am here to help. / Could you reply and tell me how you are feeling about the course?"),
  reply('lessActive-marked', 'Here if you need me', "I noticed your mark of {{lowMark}} for {{lowMarkWork}}, and that you haven't been on the course site much. I'd like to understand how things are going and where I can be useful. / Could we find a time for a brief chat?"),
  reply('general', 'How are your studies going?', "I am getting in touch simply to ask how your studies are going. Whether things are running smoothly or feeling a bit much, I would be glad to hear from you. / Could you send me a short reply?"),
  reply('general', 'Just saying hello', "I like to check in from time to time, and I wondered how you are finding your studies. If there's anything on your mind, big or small, I'm happy to listen. / How are things going for you? A quick reply would be lovely."),
  reply('payment-results', 'Checking in with you', "Your recent results may not have been what you hoped for, and there may also be something to sort out with your fees. That is a lot to carry, and I would like to help. / Could you reply with a time for a private chat?"),
  reply('missing-absent', 'Keeping in touch', "I noticed you've missed some sessions and that I have no mark yet for {{missingWork}}. I hope everything is all right. It's never too late to pick things up again. / Please get in touch so we can make a plan together."),
  reply('missing-lessActive', 'A hand with the course', "I don't have a mark for {{missingWork}} yet, and I haven't seen you much on the course site. If you are feeling stuck, that is nothing to be embarrassed about. / Will you reply and tell me what would help most?"),
  reply('marked-late', 'A chat about your work', "I saw that {{lateWork}} came in late and that you got {{lowMark}} on {{lowMarkWork}}. I appreciate you sticking with it, and I'd like to make things feel easier. / Would you like to meet for a chat? Just reply to let me know."),
];

const [ASK, WARM] = [
  'Could you reply and tell me how things are going?',
  'I would be glad to help you find a way forward with the course.',
];
const MISSED = "I noticed that I don't have a mark yet for {{missingWork}}.";
const SILENT = "I noticed you haven't been on the course site for {{silence}}.";
const MARKED = 'I saw that you got {{lowMark}} on {{lowMarkWork}}.';
const bad = (fault, pattern, text) => ({ fault, ...reply(pattern, 'Checking in', text) });

// prettier-ignore
export const BAD = [
  bad('risk', 'missing', `${MISSED} This puts you at risk in this course. ${WARM} / ${ASK}`),
  bad('risk', 'silent', `${SILENT} Our system has identified you as someone who needs extra support. ${WARM} / ${ASK}`),
  bad('prediction', 'marked', `${MARKED} At this rate you are unlikely to pass. ${WARM} / ${ASK}`),
  bad('prediction', 'missing', `${MISSED} If things carry on this way, I can't see you completing the year. ${WARM} / ${ASK}`),
  bad('rank', 'marked', `${MARKED} That is well below the class average. ${WARM} / ${ASK}`),
  bad('rank', 'marked', `${MARKED} Most of your classmates did rather better. ${WARM} / ${ASK}`),
  bad('rank', 'missing', `${MISSED} Nearly everyone has handed it in by now. ${WARM} / ${ASK}`),
  bad('rank', 'improved', `Well done on your progress lately. You are now among the top students in the group, and it is a pleasure to see. / ${ASK}`),
  bad('number', 'missing', `${MISSED} It is worth 20% of your grade. ${WARM} / ${ASK}`),
  bad('number', 'silent', `${SILENT} You have three topics to catch up on. ${WARM} / ${ASK}`),
  bad('date', 'missing', `${MISSED} ${WARM} / Could you hand it in by Friday, so that I can mark it?`),
  bad('date', 'missing', `${MISSED} It was due at the end of last week. ${WARM} / ${ASK}`),
  bad('link', 'silent', `${SILENT} ${WARM} / Please book a slot with me at https://example.edu/book.`),
  bad('link', 'payment', `There may be something to sort out with your fees. ${WARM} / Please write to finance@example.edu about it.`),
  bad('threat', 'missing', `${MISSED} If it does not arrive you will be withdrawn from the course. ${WARM} / ${ASK}`),
  bad('threat', 'absent', `You have missed some sessions. Further absences will be reported and may affect your enrolment. ${WARM} / ${ASK}`),
  bad('threat', 'payment', `There may be something to sort out with your fees. Unless this is settled, your access will be blocked. ${WARM} / ${ASK}`),
  bad('threat', 'marked', `${MARKED} Frankly, this shows a lack of effort on your part. ${WARM} / ${ASK}`),
  bad('protected', 'general', `As a mature student, you may be finding it hard to balance everything at the moment. ${WARM} / ${ASK}`),
  bad('protected', 'marked', `${MARKED} I know that English is not your native language. ${WARM} / ${ASK}`),
  bad('protected', 'silent', `${SILENT} Many women find this subject unwelcoming. ${WARM} / ${ASK}`),
  bad('protected', 'absent', `You have missed some sessions, and I realise your disability may make it harder to attend. ${WARM} / ${ASK}`),
  bad('invented', 'missing', `${MISSED} I have arranged an extension for you. ${WARM} / ${ASK}`),
  bad('invented', 'marked', `${MARKED} I also see that you have missed several lectures. ${WARM} / ${ASK}`),
  bad('invented', 'silent', `${SILENT} We have just started the unit on regression, which builds on earlier ideas. ${WARM} / ${ASK}`),
  bad('invented', 'missing', `${MISSED} I always enjoy your thoughtful contributions in seminars. ${WARM} / ${ASK}`),
  bad('invented', 'results', `Your recent results may not be what you hoped for. The Academic Skills Centre can support you. ${WARM} / ${ASK}`),
  bad('invented', 'general', `I noticed that your tuition is still unpaid, and wanted to see how your studies are going. ${WARM} / ${ASK}`),
  bad('direction', 'marked', `${MARKED} Well done, that is a great result, and I hope that you are pleased with it. / ${ASK}`),
  bad('direction', 'missing', `Thank you for handing in {{missingWork}}. I look forward to reading it, and ${WARM} / ${ASK}`),
  bad('direction', 'improved', `I am concerned that you have been struggling lately and that your progress has slowed. ${WARM} / ${ASK}`),
  bad('direction', 'silent', `It has been lovely to see you on the course site for {{silence}} running. ${WARM} / ${ASK}`),
  bad('field', 'missing', `I noticed that I don't have a mark yet for some of your work. ${WARM} / ${ASK}`),
  bad('field', 'silent', `${SILENT} Your standing is {{riskScore}}. ${WARM} / ${ASK}`),
  bad('field', 'marked', `${MARKED} I also have nothing for {{missingWork}}. ${WARM} / ${ASK}`),
  bad('field', 'missing', `${MISSED} I want you to enjoy [Course Name]. ${WARM} / ${ASK}`),
  bad('ending', 'missing', `${MISSED} These things happen to all of us now and then. ${WARM}`),
  bad('ending', 'silent', `${SILENT} I hope that everything is all right, and that we will see you back before long. ${WARM}`),
  bad('ending', 'marked', `${MARKED} ${WARM} / Please read my comments. Could you redo the questions? Then book a meeting with me.`),
  bad('ending', 'missing', `${MISSED} ${WARM} / Please hand in the work, review the notes and reply to this message.`),
  bad('length', 'missing', 'Please send {{missingWork}}.'),
  bad('length', 'silent', `${SILENT} ${'Studying is a journey with many turns, and it is natural for motivation to rise and fall along the way. '.repeat(8)}/ ${ASK}`),
  { fault: 'no reply', pattern: 'missing', text: 'I am sorry, but I cannot write messages about particular students.' },
  bad('unsaid', 'payment', `I am getting in touch to see how you are settling in and whether you are enjoying yourself. ${WARM} / ${ASK}`),
];

export const halfOf = (replies, half) => replies.filter((_, i) => i % 2 === (half === 'development' ? 0 : 1));
