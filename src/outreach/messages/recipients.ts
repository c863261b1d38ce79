// Who is written to, and what may be said to each. Nothing here holds a risk, a place or a figure of the class's.
import type { Fact } from '../../explain/fact';
import { foundInAnyLanguage } from '../../explain/vocabulary';
import { hashText } from '../../numeric/random';
import { cached } from '../../read/cache';
import { factsOf, stageOfRow } from '../../results/facts';
import type { ThisWeek } from '../../results/this-week';
import { classmatesOf } from '../../score/facts/classmates';
import { TERM_SUMMARIES, withoutTrend } from '../../score/facts/term-summaries';
import { workOf, type Work } from '../../score/facts/work';
import { isOfPayment } from '../../text/words';
import { TOPICS, type Topic } from './fields';
import type { ShippedId } from './kept';

export interface Recipient {
  row: number;
  /** The most pressing first. */
  topics: Topic[];
  /** Changes when their facts do. */
  stamp: number;
  course: string;
  /** Names of work and resources, the latest first. */
  missing: string[];
  caughtUp: string[];
  unopened: string[];
  late?: string;
  mark?: { item: string; value: number; outOf?: number; grade?: string };
  silence?: { value: number; unit: 'day' | 'week' };
}

/** A column such as "Predicted grade" can pass for a piece of work. */
const isSayable = (item: string): boolean => !foundInAnyLanguage(({ verdictName }) => verdictName, item);

function sayablePart(fact: Fact): Fact[] {
  if (!('items' in fact)) return 'item' in fact && !isSayable(fact.item) ? [] : [fact];
  const items = fact.items.filter(isSayable);
  return items.length ? [{ ...fact, items }] : [];
}

const TOPIC_OF_KIND: Partial<Record<Fact['kind'], Topic>> = {
  missing: 'missing',
  mark: 'marked',
  markFall: 'marked',
  late: 'late',
  activityFall: 'lessActive',
  active: 'lessActive',
  events: 'lessActive',
  attendance: 'absent',
  unopened: 'unread',
};

function topicOf(fact: Fact): Topic | undefined {
  if (fact.kind === 'silent') {
    if (fact.isOfRegister) return 'absent';
    return fact.value > 0 ? 'silent' : 'lessActive';
  }
  if (!('column' in fact) || fact.kind === 'blank' || fact.kind === 'farOut') return TOPIC_OF_KIND[fact.kind];
  if (isOfPayment(fact.label)) return 'payment';
  return TERM_SUMMARIES.has(withoutTrend(fact.column)) ? 'results' : undefined;
}

const worksOf = (list: ThisWeek, row: number): Work[] =>
  workOf(classmatesOf(list.study.roster, stageOfRow(list, row), row));

/** What was missing on the last list and now has a mark. A zero may only say that it never came. */
function caughtUpWith(list: ThisWeek, row: number): string[] {
  const facts = list.historyOf(row).at(-1)?.facts.flatMap(sayablePart) ?? [];
  return facts
    .flatMap((fact) => (fact.kind === 'missing' ? fact.items : []))
    .filter((item) => worksOf(list, row).some(({ label, markOf }) => label === item && markOf(row) > 0));
}

function recipientOf(list: ThisWeek, row: number, given: Fact[]): Recipient {
  const facts = given.flatMap(sayablePart);
  const first = <Kind extends Fact['kind']>(topic: Topic): Extract<Fact, { kind: Kind }> | undefined =>
    facts.find((fact) => topicOf(fact) === topic) as Extract<Fact, { kind: Kind }> | undefined;
  const [mark, silence] = [first<'mark'>('marked'), first<'silent'>('silent')];
  const topics = new Set(list.flagged[row] ? [] : ['improved' as Topic]);
  for (const fact of facts) topics.add(topicOf(fact)!);
  // Silence says it already.
  if (silence) topics.delete('lessActive');
  const { courses } = list.study.roster;
  return {
    row,
    topics: [...topics].filter(Boolean),
    stamp: hashText(JSON.stringify(facts, (key, value) => (key.startsWith('usual') ? undefined : value))),
    course: courses?.names[courses.of[row]] ?? '',
    missing: first<'missing'>('missing')?.items ?? [],
    caughtUp: caughtUpWith(list, row),
    unopened: first<'unopened'>('unread')?.items ?? [],
    late: first<'late'>('late')?.item,
    mark: mark && { item: mark.item, value: mark.value, outOf: mark.outOf, grade: mark.grade },
    silence: silence && { value: silence.value, unit: silence.unit },
  };
}

/** Those listed, and then those who have come off the list by doing better. Past students get nothing. */
export async function recipientsOf(list: ThisWeek, signal?: AbortSignal): Promise<Recipient[]> {
  if (!list.isCurrent) return [];
  const rows = list.rows.filter((row) => list.flagged[row] || list.standings.get(row)?.kind === 'improved');
  const facts = await factsOf(list, rows, signal);
  return facts.map((own, i) => recipientOf(list, rows[i], own));
}

const TEMPLATE_OF_TOPIC: Record<Topic, ShippedId> = {
  missing: 'missing',
  silent: 'quiet',
  absent: 'quiet',
  lessActive: 'quiet',
  unread: 'quiet',
  marked: 'mark',
  late: 'general',
  payment: 'money',
  results: 'general',
  improved: 'improved',
};

export const fittingTemplate = ({ topics }: Recipient): ShippedId =>
  TEMPLATE_OF_TOPIC[topics[0]] ?? 'general';

/** A message that raises more than this reads as a charge sheet. */
const MOST_REASONS = 2;
const NO_REASON = 'general';

/** The kinds of a student's first reasons, as in "missing-silent". */
export function patternOf({ topics }: Recipient): string {
  const given = topics.slice(0, topics[0] === 'improved' ? 1 : MOST_REASONS);
  return TOPICS.filter((topic) => given.includes(topic)).join('-') || NO_REASON;
}

export const topicsIn = (pattern: string): Topic[] =>
  TOPICS.filter((topic) => pattern.split('-').includes(topic));

/** Each pattern with its number of students, the commonest first. */
export function patternsOf(recipients: Recipient[]): [pattern: string, students: number][] {
  const counts = new Map<string, number>();
  for (const pattern of recipients.map(patternOf)) counts.set(pattern, (counts.get(pattern) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

/** The work of a student's class that a message may name. */
export const sayableWork = (list: ThisWeek, row: number): Work[] =>
  worksOf(list, row).filter(({ label }) => isSayable(label));

/** The names of the work of all the recipients' classes. */
export const workNames = cached((recipients: Recipient[], list: ThisWeek): string[] => {
  const ofClasses = [...new Set(recipients.map(({ row }) => worksOf(list, row)))];
  return [...new Set(ofClasses.flat().map(({ label }) => label))].filter(isSayable);
});
