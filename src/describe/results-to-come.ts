// Students are enrolled for a semester before it starts, so its columns are not all blank while its results are to come.
import type { Studied } from '../build/studied';
import { hasResult, withResultsToCome } from '../build/history/by-cohort';
import { shareOf } from '../build/history/ripeness';
import { rowsWhere, type Rows } from '../numeric/rows';
import { namesOf } from '../roster/columns';
import type { DataSettings, ResultsToCome } from '../roster/resolved';
import type { Stage, Variable } from '../roster/roster';
import { stageName, stagesOf } from '../roster/stage';
import { message, quotedList } from '../text/message';
import type { Inquiry } from './inquiry';

/** Rarer results, such as a resit's, say nothing of how far students have come. */
const USUAL_SHARE = 0.5;
/** A result has come once a term has this share of the usual number of them. */
const ARRIVED_SHARE = 0.3;
/** In a table of several intakes, only some of the current students may be waiting for it. */
const EMPTIER_BY = 0.25;
const FEWEST_STUDENTS = 5;

/** A stage's columns, by whether some students have what is usual in them. */
interface Filling {
  empty: Variable[];
  filled: Variable[];
}

const shareWith = (variable: Variable, rows: Rows): number =>
  shareOf(rows, (row) => hasResult(variable, row));

function fillingOf(
  own: Variable[],
  rows: Rows,
  past: Rows,
  isEmpty: (share: number, usual: number) => boolean,
): Filling {
  // A model from a file brings no past students, but most have a mark.
  const usualIn = (variable: Variable): number =>
    past.length ? shareWith(variable, past) : Number(!!variable.isScore);
  const empty = own.filter(
    (each) => usualIn(each) >= USUAL_SHARE && isEmpty(shareWith(each, rows), usualIn(each)),
  );
  return { empty, filled: own.filter((each) => !empty.includes(each) && shareWith(each, rows) > 0) };
}

const knownAt = (variables: Variable[], stages: Stage[], place: number): Variable[] =>
  variables.filter(
    ({ use, knownFrom }) =>
      use === 'predictor' &&
      knownFrom <= stages[place].number &&
      knownFrom > (stages[place - 1]?.number ?? 0),
  );

/** Whether a stage's results are still to come, where some of its columns are filled and others are not. */
function areToCome(inquiry: Inquiry, position: number, stage: Stage, { empty, filled }: Filling): boolean {
  const given = inquiry.draft.terms[position].emptyResults;
  if (given === stage.number) return false;
  const values = { stage: stageName(stage), count: empty.length, columns: quotedList(namesOf(empty), 4) };
  if (given === 'toCome' || (given ?? Infinity) < stage.number || inquiry.takesProposals) {
    inquiry.reading.terms
      .find((term) => term.position === position)!
      .cautions.push(message('calendar.takenAsToCome', values));
    return true;
  }
  const path = ['terms', position, 'emptyResults'];
  inquiry.ask({
    kind: 'reach',
    text: message('calendar.askIfReached', values),
    evidence: [message('calendar.halfFilled', { ...values, filled: quotedList(namesOf(filled), 4) })],
    choices: [
      { label: message('calendar.areToCome'), changes: [[path, 'toCome']] },
      { label: message('calendar.areReal'), changes: [[path, stage.number]] },
    ],
    holdsUp: true,
  });
  return true;
}

const pastRows = ({ outcome: { values } }: Studied): Rows =>
  rowsWhere(values.length, (row) => !Number.isNaN(values[row]));

/** A running term with no dates has reached the last stage whose results it has. */
export function daysReached(
  inquiry: Inquiry,
  studied: Studied,
  t: number,
  variables: Variable[],
  settings: DataSettings,
): number {
  const { term } = studied.population;
  const [rows, past] = [rowsWhere(term.length, (row) => term[row] === t), pastRows(studied)];
  const stages = stagesOf(settings);
  function isReached(stage: Stage, place: number): boolean {
    const own = knownAt(variables, stages, place);
    const filling = fillingOf(own, rows, past, (share, usual) => share < ARRIVED_SHARE * usual);
    if (!filling.filled.length) return !stage.number;
    // In a gradebook, one piece of work may be marked before another of its week, and a blank does no harm.
    const hasZeros = filling.empty.some(({ values }) => rows.some((row) => values[row] === 0));
    const isInDoubt = filling.empty.length > 0 && (hasZeros || settings.stageUnit === 'semester');
    if (!isInDoubt || settings.isBySigns) return true;
    return !areToCome(inquiry, inquiry.reading.terms[t].position, stage, filling);
  }
  return stages.findLast(isReached)?.endDay ?? 0;
}

/** The same for the current students of one table, each of whom is at their own stage. Latest first. */
export function describeResultsToCome(
  inquiry: Inquiry,
  studied: Studied,
  variables: Variable[],
  settings: DataSettings,
): ResultsToCome[] {
  const { terms, termDays, history, followUp } = settings;
  if (termDays || history || followUp.stays || terms.some(({ running }) => running)) return [];
  const { outcome, leftDay } = studied;
  const [stages, past] = [stagesOf(settings), pastRows(studied)];
  const before = studied.progressAt(stages);
  const toCome: ResultsToCome[] = [];
  for (const [place, stage] of [...stages.entries()].reverse()) {
    const progress = withResultsToCome(before, toCome, variables, outcome.values, stages);
    const isAtStage = (row: number): boolean =>
      Number.isNaN(outcome.values[row]) &&
      !(leftDay[row] < stage.endDay) &&
      (progress?.stage[row] ?? Infinity) >= stage.number;
    const rows = rowsWhere(leftDay.length, isAtStage);
    if (rows.length < FEWEST_STUDENTS) continue;
    const own = knownAt(variables, stages, place);
    const filling = fillingOf(own, rows, past, (share, usual) => share < usual - EMPTIER_BY);
    if (!filling.empty.length || !filling.filled.length) continue;
    if (!areToCome(inquiry, inquiry.reading.terms.at(-1)!.position, stage, filling)) break;
    toCome.push({ stage: stage.number, columns: namesOf(filling.empty) });
  }
  return toCome;
}
