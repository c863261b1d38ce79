// A student who was rightly listed, and then saved, looks like a mistake. Those not drawn in a lottery show how many.
import { shareEstimate, type Estimate } from '../../evaluate/estimate';
import { chancesOf } from '../../evaluate/lottery';
import { ones, pick, rowsWhere } from '../../numeric/rows';
import { dot } from '../../numeric/products';
import { mean, sum, weightedMean } from '../../numeric/summary';
import type { ContactList } from '../../results/lists';
import type { Remembering } from '../../results/weeks/occasion';
import { atRiskOf } from '../../score/risks';
import { hasOutcome } from '../../score/rows';
import type { Study } from '../../study/study';
import { drawingOf, type Entrant } from './by-lottery';
import { entrantsOfColumns, readColumns } from './columns';
import { contactedRows, findingOfOffice } from './effect';
import { failuresIn } from './finding';
import { readRecord } from './recorded';

/** What became of some students, and what would have with nobody drawn. */
export interface Unhelped {
  observed: number;
  unhelped: Estimate;
  /** The mean of their risks. */
  predicted: number;
  /** Those on each side of the lottery, with and without the bad outcome. */
  undrawn: [atRisk: number, others: number];
  drawn: [atRisk: number, others: number];
  /** Those who were contacted with no draw, for whom nothing can be allowed. */
  contacted: number;
}

export interface Helped {
  /** Of the students with an outcome. */
  contacted: number;
  /** With a lottery: the tested list. */
  listed?: Unhelped;
}

const FEWEST_UNDRAWN = 10;

/** Parallel to the roster. Each student who was not drawn stands for those like them who were, who count for nothing. */
function weightsOf({ roster }: Study, entrants: Entrant[]): Float64Array {
  const weights = ones(roster.ids.length);
  const chances = chancesOf(drawingOf(entrants));
  entrants.forEach(({ row, isOn }, i) => {
    if (row >= 0 && chances[i] < 1) weights[row] = isOn ? 0 : 1 / (1 - chances[i]);
  });
  return weights;
}

/** Its interval is that of as many independent students as would tell as much (Kish's effective size). */
function weightedShare(values: Float64Array, weights: Float64Array, people: Float64Array): Estimate {
  const byPerson = new Map<number, number>();
  weights.forEach((weight, i) => byPerson.set(people[i], (byPerson.get(people[i]) ?? 0) + weight));
  const totals = Float64Array.from(byPerson.values());
  const effective = sum(totals) ** 2 / dot(totals, totals);
  return shareEstimate(weightedMean(values, weights) * effective, effective);
}

function unhelpedAmong(
  study: Study,
  rows: Int32Array,
  { atRisk, risks }: Pick<ContactList, 'atRisk' | 'risks'>,
  entrants: Entrant[],
  contacted: Uint8Array,
): Unhelped | undefined {
  const weights = weightsOf(study, entrants);
  const tallyOf = (isIn: (weight: number) => boolean): [number, number] => {
    const own = pick(
      atRisk,
      rows.filter((row) => isIn(weights[row])),
    );
    return [sum(own), own.length - sum(own)];
  };
  const undrawn = tallyOf((weight) => weight > 1);
  if (sum(undrawn) < FEWEST_UNDRAWN) return undefined;
  const outcomes = pick(atRisk, rows);
  return {
    observed: mean(outcomes),
    unhelped: weightedShare(outcomes, pick(weights, rows), pick(study.roster.person, rows)),
    predicted: mean(pick(risks, rows)),
    undrawn,
    drawn: tallyOf((weight) => !weight),
    contacted: rows.filter((row) => contacted[row] && weights[row]).length,
  };
}

/** None where no past student was contacted or drawn. */
export async function helpedIn(
  study: Study,
  inputs: Remembering,
  listOf: () => Promise<ContactList>,
  signal?: AbortSignal,
): Promise<Helped | undefined> {
  const columns = readColumns(study);
  const contacted = contactedRows(study, inputs, columns);
  const office = await findingOfOffice(study, columns, signal);
  const isBelieved = office && !failuresIn(office.checks).includes('balance');
  const all = isBelieved ? entrantsOfColumns(study, columns) : (await readRecord(study, inputs)).entrants;
  const entrants = all.filter(
    ({ row, isWaiting }) => !isWaiting && row >= 0 && hasOutcome(study.roster, row),
  );
  // Where no contacts were written down, those drawn are taken to have been reached.
  for (const { row, isOn, isContacted } of entrants)
    if (isOn && isContacted === undefined) contacted[row] = 1;
  const count = sum(contacted.filter((_, row) => hasOutcome(study.roster, row)));
  if (!count) return undefined;
  const list = await listOf();
  const listed = list.tested.subarray(0, list.sizes.tested);
  return { contacted: count, listed: unhelpedAmong(study, listed, list, entrants, contacted) };
}

export interface HelpedTerm {
  contacted: number;
  /** Of those in its lotteries who were not drawn and have an outcome: how many, and the share at risk. */
  undrawn?: { students: number; rate: Estimate };
}

/** For each finished term by name, what bears on how its lists held up. */
export async function helpedByTerm(study: Study, inputs: Remembering): Promise<Map<string, HelpedTerm>> {
  const { roster, recipe } = study;
  const contacted = contactedRows(study, inputs, readColumns(study));
  const atRisk = atRiskOf(roster, recipe.outcome.passMark);
  const entrants = (await readRecord(study, inputs)).entrants.filter(({ row }) => atRisk[row] >= 0);
  const chances = chancesOf(drawingOf(entrants));
  return new Map(
    recipe.terms.map(({ name }, t) => {
      const undrawn = rowsWhere(
        entrants.length,
        (i) => roster.term[entrants[i].row] === t && !entrants[i].isOn && chances[i] > 0,
      );
      const rows = undrawn.map((i) => entrants[i].row);
      // By these odds they stand for those who were drawn, and so were on the lists.
      const odds = pick(chances, undrawn).map((chance) => chance / (1 - chance));
      const rate = weightedShare(pick(atRisk, rows), odds, pick(roster.person, rows));
      const count = sum(contacted.filter((_, row) => roster.term[row] === t));
      return [name, { contacted: count, undrawn: rows.length ? { students: rows.length, rate } : undefined }];
    }),
  );
}
