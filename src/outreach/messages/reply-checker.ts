// The rules for a language model's template, beyond those for any generated text. They go by words, and understand nothing.
import { checkForStudent, checkGenerated } from '../../explain/note-checker';
import { vocabulary } from '../../explain/vocabulary';
import { withoutRepeats } from '../../text/format';
import { message, type Message } from '../../text/message';
import { TOPICS, type Field, type Topic } from './fields';
import type { Words } from './kept';
import { topicsIn } from './recipients';
import { outlineOf } from './template';

export const LENGTH = { fewestWords: 30, mostWords: 150, longestSubject: 80 };
/** A line with no more words than this, before the sender's name, only takes leave. */
const SIGN_OFF_WORDS = 4;

type AskedField = Exclude<Field, 'fullName' | 'course' | 'latestMissing' | 'caughtUpWork'>;

const FIELDS_OF_TOPIC: Partial<Record<Topic, AskedField[]>> = {
  missing: ['missingWork'],
  silent: ['silence'],
  marked: ['lowMark', 'lowMarkWork'],
  late: ['lateWork'],
  unread: ['unopened'],
};

/** Every student of a pattern has these, so a template with just these is never left with a blank. */
export const fieldsFor = (pattern: string): AskedField[] => [
  'firstName',
  ...topicsIn(pattern).flatMap((topic) => FIELDS_OF_TOPIC[topic] ?? []),
  'senderName',
];

const TAG = /\{\{[^{}]*\}\}/g;

const wordCount = (text: string): number => text.match(/\S+/g)?.length ?? 0;
const sentencesOf = (text: string): string[] => text.split(/(?<=[.!?])\s+|\n+/).filter((each) => each.trim());

function fieldFaults({ subject, body }: Words, pattern: string): Message[] {
  const [wanted, { fields, conditions, faults }] = [fieldsFor(pattern), outlineOf(`${subject}\n${body}`)];
  if (faults.length) return faults;
  const inBody = outlineOf(body).fields;
  return [
    ...wanted
      .filter((name) => !inBody.includes(name))
      .map((name) => message('messages.reply.lacks', { name })),
    ...[...fields.filter((name) => !wanted.includes(name as AskedField)), ...conditions].map((name) =>
      message('messages.reply.otherField', { name }),
    ),
  ];
}

function wordFaults(text: string, protectedWords: string[]): Message[] {
  const { replies } = vocabulary();
  const plain = text.replace(replies.idioms, '…');
  const found = (['link', 'date', 'threat', 'placeholder', 'invented'] as const).flatMap((kind) => {
    const word = replies[kind].exec(plain)?.[0];
    return word ? [message(`messages.reply.${kind}`, { word })] : [];
  });
  return [...checkGenerated(plain, plain, protectedWords), ...checkForStudent(text, [], []), ...found];
}

function factFaults(text: string, body: string, topics: Topic[]): Message[] {
  const { replies } = vocabulary();
  const isGiven = (topic: Topic): boolean =>
    topics.includes(topic) || (topic === 'lessActive' && topics.includes('silent'));
  const claimed = TOPICS.filter((topic) => !isGiven(topic) && topic !== 'improved')
    .map((topic) => replies.claims[topic].exec(text)?.[0])
    .concat(replies.properName.exec(body)?.[0]);
  const unsaid = topics.filter((topic) => !FIELDS_OF_TOPIC[topic] && !replies.mentions[topic]!.test(body));
  return [
    ...claimed.flatMap((word) => (word ? [message('messages.reply.invented', { word })] : [])),
    ...unsaid.map((topic) =>
      message('messages.reply.unsaid', { reason: message(`messages.topic.${topic}`) }),
    ),
  ];
}

function directionFaults(text: string, topics: Topic[]): Message[] {
  const { replies } = vocabulary();
  const wrong = topics.includes('improved') ? [replies.worry] : [replies.claims.improved];
  if (!topics.includes('late') && !topics.includes('marked')) wrong.push(replies.thanks);
  const word = wrong.map((words) => words.exec(text)?.[0]).find(Boolean);
  return word ? [message('messages.reply.wrongWay', { word })] : [];
}

/** The last paragraph before the sign-off asks for something, and nothing else does. */
function endingFaults(body: string): Message[] {
  const { replies } = vocabulary();
  const lines = body.split('\n').filter((line) => line.trim());
  const last = lines.findLastIndex((line) => wordCount(line) > SIGN_OFF_WORDS);
  const asksIn = (text: string): number => sentencesOf(text).filter((each) => replies.asks.test(each)).length;
  if (asksIn(body) > 1 || replies.furtherAsk.test(body)) return [message('messages.reply.severalAsks')];
  // A few words of comfort may follow it.
  const ending = sentencesOf(lines.slice(0, last + 1).join('\n')).slice(-3);
  return asksIn(ending.join('\n')) ? [] : [message('messages.reply.noAsk')];
}

function lengthFaults({ subject, body }: Words): Message[] {
  const count = wordCount(body);
  if (count < LENGTH.fewestWords || count > LENGTH.mostWords)
    return [message('messages.reply.length', { count, ...LENGTH })];
  return subject && subject.length <= LENGTH.longestSubject
    ? []
    : [message('messages.reply.subject', LENGTH)];
}

/** The rules that a reply breaks. None means that it may be used. */
export function checkReply(reply: Words, pattern: string, protectedWords: string[]): Message[] {
  const topics = topicsIn(pattern);
  const [subject, body] = [reply.subject, reply.body].map((text) =>
    text.normalize('NFKC').replaceAll('’', "'").replace(TAG, '…'),
  );
  const text = `${subject}\n${body}`;
  return withoutRepeats([
    ...fieldFaults(reply, pattern),
    ...wordFaults(text, protectedWords),
    ...factFaults(text, body, topics),
    ...directionFaults(text, topics),
    ...lengthFaults({ subject, body }),
    ...endingFaults(body),
  ]);
}
