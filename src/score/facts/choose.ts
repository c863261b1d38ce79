// Which of a student's facts are given, and in what order.
import type { Fact } from '../../explain/fact';
import type { Finding, Pull } from './finding';
import { subjectOfColumn } from './term-summaries';

type Kind = Fact['kind'];

const MOST_FACTS = 5;
const MOST_FIXED = 2;
/** A listed student is given slight facts until they have this many. */
const ENOUGH = 2;

const TIERS = ['mendable', undefined, 'fixed'];

/** With no model. What is plainest to ask a student about comes first. */
const ORDER: Kind[] = [
  'missing',
  'silent',
  'markFall',
  'mark',
  'attendance',
  'activityFall',
  'active',
  'events',
  'answer',
  'value',
  'level',
  'late',
  'unopened',
  'marksBehind',
  'blank',
];

/** Concerns that are given whatever a model makes of them. */
const NEVER_LOST: Kind[] = ['missing', 'silent', 'markFall', 'activityFall'];
/** They are no concerns, but the other facts would mislead without them. */
const CONTEXT: Kind[] = ['activityUnknown', 'joined', 'noResults', 'noRecord', 'farOut'];

/** The kinds that can speak for a source that is worked out here, the most fitting first. */
const SPOKEN_FOR: [sources: RegExp, kinds: Kind[]][] = [
  [/^activity\/(idleDays|longestGap)$/, ['silent', 'active']],
  [/^activity\/(lastWeek|trend)$/, ['silent', 'activityFall', 'active', 'events']],
  [/^activity\/(breadth|earliness)$/, ['unopened', 'active', 'events']],
  [/^(activity|resource)\//, ['active', 'events', 'attendance', 'silent']],
  [/^marks\/(done|missed.*|behind|ahead)$/, ['missing']],
  [/^marks\/(lateness|latestLateness|handInPlace)$/, ['late']],
  [/^marks\/pointsPlace$/, ['missing', 'markFall', 'mark']],
  [/^marks\//, ['markFall', 'mark', 'marksBehind']],
];

function speakerFor(findings: Finding[], source: string): Finding | undefined {
  const own = findings.find(({ sources }) => sources?.includes(source));
  if (own) return own;
  const kinds = SPOKEN_FOR.find(([pattern]) => pattern.test(source))?.[1] ?? [];
  return kinds.map((kind) => findings.find(({ fact }) => fact.kind === kind)).find(Boolean);
}

/** Within each tier, first what the model holds most against the student, and then the rest in the plain order. */
function inOrder(findings: Finding[], pulls: Pull[]): Finding[] {
  const weights = new Map<Finding | undefined, number>();
  for (const [source, size] of pulls) {
    const speaker = speakerFor(findings, source);
    weights.set(speaker, (weights.get(speaker) ?? 0) + size);
  }
  const weightOf = (finding: Finding): number => Math.max(0, weights.get(finding) ?? 0);
  return findings.toSorted(
    (a, b) =>
      TIERS.indexOf(a.reach) - TIERS.indexOf(b.reach) ||
      weightOf(b) - weightOf(a) ||
      ORDER.indexOf(a.fact.kind) - ORDER.indexOf(b.fact.kind),
  );
}

const subjectOf = ({ fact }: Finding): unknown => ('column' in fact ? subjectOfColumn(fact.column) : fact);

export function chosenFacts(findings: Finding[], pulls: Pull[], isListed: boolean): Fact[] {
  const isAmong = (kinds: Kind[], { fact }: Finding): boolean => kinds.includes(fact.kind);
  const concerns = inOrder(
    findings.filter((each) => !isAmong(CONTEXT, each)),
    pulls,
  );
  const chosen = concerns.filter((each) => isAmong(NEVER_LOST, each));
  const fill = (most: number, isFit: (finding: Finding) => boolean): void => {
    for (const each of concerns) {
      if (chosen.length >= most || !isFit(each)) continue;
      if (!chosen.some((other) => subjectOf(other) === subjectOf(each))) chosen.push(each);
    }
  };
  fill(MOST_FACTS, ({ isClear, reach }) => isClear && reach !== 'fixed');
  if (isListed) {
    fill(ENOUGH, ({ reach }) => reach !== 'fixed');
    fill(Math.min(MOST_FACTS, chosen.length + MOST_FIXED), ({ isClear }) => isClear);
    fill(ENOUGH, () => true);
  }
  const given = [
    ...concerns.filter((each) => chosen.includes(each)),
    ...findings.filter((each) => isAmong(CONTEXT, each) && (each.isClear || isListed)),
  ];
  return given.map(({ fact }) => fact);
}

function topicOf(fact: Fact): string {
  if ('column' in fact) return `column ${fact.column}`;
  return fact.kind === 'mark' || fact.kind === 'markFall' ? `mark ${fact.item}` : fact.kind;
}

/** What meets one of the user's rules comes first, and nothing is said twice. */
export function withRuleFacts(chosen: Fact[], ofRules: Fact[]): Fact[] {
  return [...new Map([...ofRules, ...chosen].map((fact) => [topicOf(fact), fact])).values()];
}
