// The students of a comparison, with what became of them.
import type { Sided } from '../../evaluate/two-sides';
import type { Roster } from '../../roster/roster';
import { atRiskOf } from '../../score/risks';
import { hasOutcome } from '../../score/rows';
import type { Study } from '../../study/study';

export interface Case {
  /** In today's roster; −1 for someone whom it lacks. */
  row: number;
  /** The same for all of one person's cases. */
  person: string;
  /** Whether they were drawn, or were above the cutoff. */
  isOn: boolean;
  /** Unknown where no record of contacts was kept. */
  isContacted?: boolean;
  /** The same for those of one term, or one intake. */
  period: string;
  /** Whether its outcomes are still to come. */
  isWaiting: boolean;
}

export interface Outcomes extends Sided {
  /** NaN for a student with no outcome. */
  atRisk: Float64Array;
  marks?: Float64Array;
  contacted?: Float64Array;
}

/** The same number, from 0, for the same text. */
export function numbered(texts: string[]): Int32Array {
  const numbers = new Map([...new Set(texts)].map((text, number) => [text, number]));
  return Int32Array.from(texts, (text) => numbers.get(text)!);
}

export const valuesFor = (cases: Case[], values: Float64Array): Float64Array =>
  Float64Array.from(cases, ({ row }) => values[row] ?? NaN);

export const sidesOf = (cases: Case[]): Sided => ({
  isOn: Uint8Array.from(cases, ({ isOn }) => Number(isOn)),
  people: numbered(cases.map(({ person }) => person)),
});

export function outcomesOf({ roster, recipe }: Study, cases: Case[]): Outcomes {
  const { kind, values } = roster.outcome;
  const hasRecord = cases.every(({ isContacted }) => isContacted !== undefined);
  return {
    ...sidesOf(cases),
    atRisk: valuesFor(cases, atRiskOf(roster, recipe.outcome.passMark)),
    marks: kind === 'mark' ? valuesFor(cases, values) : undefined,
    contacted: hasRecord ? Float64Array.from(cases, ({ isContacted }) => Number(isContacted)) : undefined,
  };
}

export const periodOfRow = ({ term, cohorts, progress }: Roster, row: number): string =>
  `${term[row]}/${(progress?.byTerm?.termsAgo ?? cohorts?.of)?.[row]}`;

export const periodsIn = (cases: Case[]): number => new Set(cases.map(({ period }) => period)).size;

const MOST_TO_COME = 0.3;

/** Leavers are known years before graduates, so a period waits until most of it has an outcome. */
export function withUnripeWaiting<Own extends Case>(roster: Roster, cases: Own[]): Own[] {
  const isToCome = (row: number): boolean =>
    row >= 0 && !hasOutcome(roster, row) && Number.isNaN(roster.leftDay[row]);
  const excess = new Map<string, number>();
  for (const { period, row } of cases)
    excess.set(period, (excess.get(period) ?? 0) + Number(isToCome(row)) - MOST_TO_COME);
  return cases.map((each) => (excess.get(each.period)! > 0 ? { ...each, isWaiting: true } : each));
}
