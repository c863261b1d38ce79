// All that a template can say or ask about a student. Projects save these names, so each keeps its meaning.

export const FIELDS = [
  'firstName',
  'fullName',
  'course',
  'missingWork',
  'latestMissing',
  'lowMark',
  'lowMarkWork',
  'silence',
  'lateWork',
  'unopened',
  'caughtUpWork',
  'senderName',
] as const;

/** The kinds of reason for writing to someone. */
export const TOPICS = [
  'missing',
  'silent',
  'absent',
  'lessActive',
  'marked',
  'late',
  'unread',
  'payment',
  'results',
  'improved',
] as const;

export const CONDITIONS = [...TOPICS, 'caughtUp', 'hasCourse'] as const;

export type Field = (typeof FIELDS)[number];
export type Topic = (typeof TOPICS)[number];
export type Condition = (typeof CONDITIONS)[number];

export const isField = (name: string): name is Field => FIELDS.includes(name as Field);
export const isCondition = (name: string): name is Condition => CONDITIONS.includes(name as Condition);

const LACKS = 'lacks:';

/** The condition that one piece of work is not handed in. A brace in its name would end the tag. */
export const lacking = (work: string): string => LACKS + work.replace(/[{}\s]+/g, ' ').trim();

export const workLacked = (condition: string): string | undefined =>
  condition.startsWith(LACKS) ? condition.slice(LACKS.length) : undefined;
