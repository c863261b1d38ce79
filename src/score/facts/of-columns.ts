// Facts from the columns that are no pieces of work: background, fees, and an office's results by term.
import { pick } from '../../numeric/rows';
import { cached } from '../../read/cache';
import type { Variable } from '../../roster/roster';
import { isOfPayment } from '../../text/words';
import { hasOutcome } from '../rows';
import { badWayOf, faredWorse, hasPast, isPlainMeasure } from './bad-way';
import type { Classmates, View } from './classmates';
import type { Finding, Reach } from './finding';
import { gapOf, normOf, rounded, standsOut, type BadWay, type Norm } from './norm';
import { STANDING, TERM_SUMMARIES, withoutTrend } from './term-summaries';
import { isWork } from './work';

export type Column = View['columns'][number];
type Found = Pick<Finding, 'fact' | 'isClear'>;

const isFlag = cached(
  ({ values, isScore, counts, name }: Variable): boolean =>
    !isScore &&
    !counts &&
    !TERM_SUMMARIES.has(name) &&
    values.every((value) => value === 0 || value === 1 || Number.isNaN(value)),
);

const normsIn = cached<Classmates, [], Map<Column, Norm>>(() => new Map());

export function normIn(classmates: Classmates, column: Column): Norm {
  const norms = normsIn(classmates);
  if (!norms.has(column)) norms.set(column, normOf(pick(column.values, classmates.members)));
  return norms.get(column)!;
}

export const namesOf = ({ name, label }: Variable): { column: string; label: string } => ({
  column: name,
  label,
});

function ofNumber(classmates: Classmates, column: Column, value: number): Found | undefined {
  const { roster } = classmates.view;
  const { variable } = column;
  const norm = normIn(classmates, column);
  const modelsWay = hasPast(roster) ? undefined : (Math.sign(value - norm.usual) as BadWay);
  const badWay = badWayOf(variable, roster) ?? modelsWay;
  if (!badWay || !(gapOf(norm, value, badWay) > 0)) return undefined;
  const summary = TERM_SUMMARIES.get(variable.name);
  return {
    fact: {
      kind: 'value',
      ...namesOf(variable),
      value: rounded(value),
      usual: norm.usual,
      ...(TERM_SUMMARIES.get(withoutTrend(variable.name))?.isShare && { isShare: true }),
      ...(summary && roster.progress?.byTerm && { isOfLastTerm: true }),
    },
    isClear: standsOut(norm, value, badWay),
  };
}

function ofColumn(classmates: Classmates, column: Column, row: number): Found | undefined {
  const { roster } = classmates.view;
  const { variable, values } = column;
  const value = values[row];
  const isBlank = Number.isNaN(value);
  if (!isBlank && !variable.levels && !isFlag(variable)) return ofNumber(classmates, column, value);
  if (hasPast(roster) && !faredWorse(roster, variable, value)) return undefined;
  if (isBlank) {
    const isUsuallyFilled = 2 * normIn(classmates, column).sorted.length > classmates.members.length;
    if (!isUsuallyFilled || column.notOwed?.[row]) return undefined;
    return { fact: { kind: 'blank', ...namesOf(variable) }, isClear: true };
  }
  if (variable.levels)
    return { fact: { kind: 'level', ...namesOf(variable), level: variable.levels[value] }, isClear: true };
  return { fact: { kind: 'answer', ...namesOf(variable), answer: value === 1 }, isClear: true };
}

const reachOf = cached(({ group, knownFrom, label, counts }: Variable): Reach | undefined => {
  if (isOfPayment(label)) return 'mendable';
  return !counts && group === 'background' && knownFrom === 0 ? 'fixed' : undefined;
});

/** Where the latest term's figure stands out, it speaks for its trends too, being the plainer. */
function withoutTrends(findings: Finding[]): Finding[] {
  const latestOf = ({ sources }: Finding): Finding | undefined =>
    findings.find((each) => each.isClear && each.sources![0] === withoutTrend(sources![0]));
  return findings
    .filter((each) => (latestOf(each) ?? each) === each)
    .map((each) => {
      const trends = findings.filter((other) => other !== each && latestOf(other) === each);
      return { ...each, sources: [each, ...trends].flatMap(({ sources }) => sources!) };
    });
}

const NO_RESULTS: Finding = { fact: { kind: 'noResults' }, isClear: false };

/** @param pulled The sources that a model holds against the student. Of the others, only results and payments are looked at. */
export function columnFindings(classmates: Classmates, row: number, pulled: Set<string>): Finding[] {
  const { roster, columns } = classmates.view;
  const findings = columns.flatMap((column): Finding[] => {
    const { variable, values } = column;
    if (variable.use === 'undated' && hasOutcome(roster, row)) return [];
    const isPlain = isPlainMeasure(variable) || (reachOf(variable) === 'mendable' && hasPast(roster));
    const isWanted = pulled.has(variable.name) || (isPlain && !Number.isNaN(values[row]));
    if (!isWanted || isWork(roster, variable) || withoutTrend(variable.name) === STANDING) return [];
    const found = ofColumn(classmates, column, row);
    return found ? [{ ...found, sources: [variable.name], reach: reachOf(variable) }] : [];
  });
  const isNew = roster.progress?.stage[row] === 0;
  return [...withoutTrends(findings), ...(isNew ? [NO_RESULTS] : [])];
}
