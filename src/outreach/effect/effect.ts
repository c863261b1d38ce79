// Whether outreach helped, as far as its design can tell.
import { shareAmong, type Estimate } from '../../evaluate/estimate';
import { pick, rowsWhere } from '../../numeric/rows';
import { sum } from '../../numeric/summary';
import type { Remembering } from '../../results/weeks/occasion';
import type { Roster } from '../../roster/roster';
import { atRiskOf } from '../../score/risks';
import type { Study } from '../../study/study';
import { findingOfCutoff } from './by-cutoff';
import { findingOfLottery } from './by-lottery';
import { outcomesOf, periodOfRow, valuesFor, type Case } from './cases';
import { entrantsOfColumns, priorRisks, priorSpec, readColumns, type Columns } from './columns';
import type { Finding } from './finding';
import { contactedInRecord, readRecord, waitingAmongStays } from './recorded';
import { isPlacedInTime } from './stays';

export interface Group {
  students: number;
  atRisk: number;
  rate: Estimate;
}

export interface Assessment {
  /** Of each design that has outcomes. Any with an effect come first, and a lottery before a cutoff. */
  findings: Finding[];
  /** What became of those contacted, and of the others in their terms. It shows no effect. */
  described?: Record<'contacted' | 'others', Group>;
  /** Those contacted who have no outcome yet. */
  waiting: number;
  unread: Columns['unread'];
  /** Set where a student has an outcome for each term stayed, and nothing says which of them followed the outreach. */
  untimed?: 'columns' | 'terms';
}

/** Parallel to the roster: 1 for a student who was contacted, by an office's column or by the record. */
export function contactedRows(study: Study, inputs: Remembering, { contacted }: Columns): Uint8Array {
  return contactedInRecord(study, inputs).map((flag, row) => flag | Number(contacted?.[row] === 1));
}

function describe({ roster, recipe }: Study, contacted: Uint8Array): Assessment['described'] {
  const atRisk = atRiskOf(roster, recipe.outcome.passMark);
  const settled = rowsWhere(atRisk.length, (row) => !Number.isNaN(atRisk[row]));
  const helped = settled.filter((row) => contacted[row]);
  if (!helped.length) return undefined;
  const periods = new Set(Array.from(helped, (row) => periodOfRow(roster, row)));
  const others = settled.filter((row) => !contacted[row] && periods.has(periodOfRow(roster, row)));
  const groupOf = (rows: Int32Array): Group => ({
    students: rows.length,
    atRisk: sum(pick(atRisk, rows)),
    rate: shareAmong(pick(atRisk, rows), pick(roster.person, rows)),
  });
  return { contacted: groupOf(helped), others: groupOf(others) };
}

const MOST_FACTS = 20;

/** Background that no list can have changed: numbers, and categories of two values. */
function earlierFacts({ variables }: Roster, cases: Case[]): Float64Array[] {
  return variables
    .filter(({ use, knownFrom }) => use === 'protected' || (use === 'predictor' && knownFrom === 0))
    .filter(({ levels, knownDay }) => !knownDay && (!levels || levels.length === 2))
    .slice(0, MOST_FACTS)
    .map(({ values }) => valuesFor(cases, values));
}

const settled = <Own extends Case>(cases: Own[]): Own[] => cases.filter(({ isWaiting }) => !isWaiting);

export async function findingOfOffice(
  study: Study,
  columns: Columns,
  signal?: AbortSignal,
): Promise<Finding | undefined> {
  if (!columns.lottery || study.roster.progress?.byTerm) return undefined;
  const key = ['office lottery', study.recipe.outcome.passMark, priorSpec(study)];
  const found = await study.cache.remembered(key, async () => {
    if (!settled(entrantsOfColumns(study, columns)).length) return [];
    const entrants = settled(entrantsOfColumns(study, columns, await priorRisks(study, signal)));
    return [findingOfLottery('office', entrants, outcomesOf(study, entrants))];
  });
  return found[0];
}

async function findingsOf(
  study: Study,
  inputs: Remembering,
  columns: Columns,
  signal?: AbortSignal,
): Promise<Finding[]> {
  const [office, record] = await Promise.all([
    findingOfOffice(study, columns, signal),
    readRecord(study, inputs),
  ]);
  const [entrants, placed] = [settled(record.entrants), settled(record.placed)];
  const findings = office ? [office] : [];
  if (entrants.length) findings.push(findingOfLottery('lottery', entrants, outcomesOf(study, entrants)));
  if (placed.length)
    findings.push(findingOfCutoff(placed, outcomesOf(study, placed), earlierFacts(study.roster, placed)));
  return findings.sort((a, b) => Number(!a.effect) - Number(!b.effect));
}

async function assessStays(study: Study, inputs: Remembering, signal?: AbortSignal): Promise<Assessment> {
  if (!isPlacedInTime(study)) return { findings: [], waiting: 0, unread: [], untimed: 'terms' };
  const { followUp, outreach } = study.recipe;
  return {
    findings: await findingsOf(study, inputs, { unread: [] }, signal),
    // With a final outcome, those who have one already are the early leavers.
    described: followUp.horizon ? describe(study, contactedInRecord(study, inputs)) : undefined,
    waiting: waitingAmongStays(study, inputs),
    unread: [],
    untimed: outreach && 'columns',
  };
}

export async function assess(study: Study, inputs: Remembering, signal?: AbortSignal): Promise<Assessment> {
  const { roster } = study;
  if (roster.progress?.byTerm) return assessStays(study, inputs, signal);
  const columns = readColumns(study);
  const contacted = contactedRows(study, inputs, columns);
  return {
    findings: await findingsOf(study, inputs, columns, signal),
    described: describe(study, contacted),
    waiting: sum(contacted.filter((_, row) => Number.isNaN(roster.outcome.values[row]))),
    unread: columns.unread,
  };
}

/** The finding whose effect stands for the study, if any has one. */
export const measuredIn = ({ findings }: Assessment): Finding | undefined =>
  findings.find(({ effect }) => effect);
