// How the records tell a student who finished from one who left, or who is still there.
import { ENTRY_COLUMN, RETURN_COLUMN } from '../../build/history/reshape';
import { shareOf } from '../../build/history/ripeness';
import { hasFinished } from '../../build/history/stays';
import { sidesOfRows } from '../../build/outcome';
import type { Population } from '../../build/population';
import type { RosterColumn } from '../../build/stack';
import { rowsWhere, type Rows } from '../../numeric/rows';
import { holdsNumbers, levelsOf } from '../../roster/cells';
import { distinctCount, named } from '../../roster/columns';
import type { Finished, FollowUp, TermUnit } from '../../roster/history-settings';
import type { OutcomeSettings } from '../../roster/settings';
import * as historyWords from '../../text/history-words';
import { message, quotedList } from '../../text/message';
import * as words from '../../text/words';
import { namesCohorts } from '../cohorts';
import { glanceAt } from '../glance';
import type { Inquiry } from '../inquiry';
import type { Choice } from '../question';

const PATH = ['followUp', 'finished'];
const MOST_LEVELS = 12;
const MOST_OFFERED = 6;
/** Of the newest students, next to none have finished. */
const MOST_OF_NEWEST = 0.1;

export interface Stayers {
  unit: TermUnit;
  /** The numbers of terms that programmes seem to take, the longest last. */
  lengths: number[];
  /** The latest cohort, where there are several. */
  newest?: Rows;
}

export const finishingColumn = ({ finished }: FollowUp): string | undefined =>
  finished && 'column' in finished ? finished.column : undefined;

type ByColumn = Extract<Finished, { column: string }>;

function waysIn(column: RosterColumn): ByColumn[] {
  const { name } = column;
  const filled = glanceAt(column).blankShare > 0.05 ? [{ column: name }] : [];
  if (distinctCount(column) > (holdsNumbers(column) ? 2 : MOST_LEVELS)) return filled;
  const { levels } = levelsOf(column);
  const finishing = levels.filter((level) => historyWords.isFinishing(level) && !words.isNotEnrolled(level));
  const lists = [...(finishing.length > 1 ? [finishing] : []), ...levels.map((level) => [level])];
  return [...filled, ...lists.map((values) => ({ column: name, values }))];
}

const isNamedSo = ({ column, values }: ByColumn): boolean =>
  values?.every(historyWords.isFinishing) ||
  (historyWords.isFinishing(column) && (values ?? []).every(words.isYes));

/** In a file of degrees, any filled column shows that a student has a row. */
const isOfGraduates = ({ columns }: Population, { column, values }: ByColumn): boolean =>
  !values && named(columns, column)!.files.some(historyWords.isFinishing);

/** What many have, and the newest students do not. */
function byColumns(
  population: Population,
  outcome: string,
  { newest }: Stayers,
): { way: ByColumn; count: number; isNamed: boolean }[] {
  const columns = population.columns.filter(
    ({ name, varies, isKey }) =>
      ![outcome, RETURN_COLUMN, ENTRY_COLUMN].includes(name) && varies !== 'byCourse' && !isKey,
  );
  return columns
    .filter((column) => column.files.length && !namesCohorts(column))
    .flatMap(waysIn)
    .flatMap((way) => {
      const isNamed = isNamedSo(way) || isOfGraduates(population, way);
      const holds = hasFinished(population, way);
      const count = rowsWhere(population.ids.length, holds).length;
      const share = count / population.ids.length;
      const isLate = !!newest && shareOf(newest, holds) < MOST_OF_NEWEST * share && share > 0.05;
      return count && (isNamed || isLate) ? [{ way, count, isNamed }] : [];
    })
    .sort((a, b) => Number(b.isNamed) - Number(a.isNamed) || b.count - a.count)
    .slice(0, MOST_OFFERED);
}

function choiceOf({ way, count }: { way: ByColumn; count: number }): Choice {
  const { column, values } = way;
  const label = values
    ? message('history.finished.byValue', { column, count, values: quotedList(values, 4, 'or') })
    : message('history.finished.byFilled', { column, count });
  return { label, changes: [[PATH, way]] };
}

/** A status with a value for those still there says it by itself. Otherwise it is asked. */
export function describeFinishing(
  inquiry: Inquiry,
  population: Population,
  outcome: OutcomeSettings,
  stayers: Stayers | undefined,
): Finished | null {
  const byStatus = { column: outcome.column, values: outcome.notAtRisk ?? [] };
  const sides = sidesOfRows(population, outcome);
  const isDerived = outcome.column === RETURN_COLUMN;
  const count = sides.filter((side) => side === 'notAtRisk').length;
  if (!isDerived && count && sides.includes('unsettled')) return byStatus;
  const given = inquiry.draft.followUp?.finished;
  const hasSubject =
    !given ||
    !('column' in given) ||
    inquiry.model ||
    inquiry.columnFor('finished', PATH, population.columns, given.column);
  if (given !== undefined && hasSubject) return given;
  if (!stayers || inquiry.takesProposals || inquiry.model) return byStatus;

  const { unit, lengths } = stayers;
  const length = lengths.at(-1)!;
  const mixed =
    lengths[0] < length - 2 ? [message('history.severalLengths', { first: lengths[0], last: length })] : [];
  const ways = byColumns(population, outcome.column, stayers);
  const isHeldByNewest = (value: string): boolean =>
    !!stayers.newest &&
    shareOf(stayers.newest, hasFinished(population, { ...byStatus, values: [value] })) > 0.5;
  const ofEnding = {
    ...byStatus,
    values: byStatus.values.filter((value) => !isHeldByNewest(value) && !historyWords.isEnrolled(value)),
  };
  const choicesBy = (way: ByColumn): Choice[] => {
    const holders = rowsWhere(sides.length, hasFinished(population, way)).length;
    return holders ? [choiceOf({ way, count: holders })] : [];
  };
  const isNamed = ofEnding.values.some((value) => words.isSuccess(value) || historyWords.isFinishing(value));
  const likeliest = isNamed || ofEnding.values.length < byStatus.values.length ? choicesBy(ofEnding) : [];
  const isOffered = likeliest.length > 0 && ofEnding.values.length === byStatus.values.length;
  const choices = [
    ...likeliest,
    ...ways.filter((way) => way.isNamed).map(choiceOf),
    {
      label: message('history.finished.after', { count: length, unit }),
      changes: [[PATH, { after: length }]],
    },
    { label: message('history.finished.nobody'), changes: [[PATH, null]] },
    ...(isOffered ? [] : choicesBy(byStatus)),
    ...ways.filter((way) => !way.isNamed).map(choiceOf),
  ] satisfies Choice[];
  const label = message('history.finished.otherLength', { unit });
  inquiry.ask({
    kind: 'finishing',
    text: message('history.askFinished'),
    evidence: [message(isDerived ? 'history.whyFinished.absence' : 'history.whyFinished.status'), ...mixed],
    choices,
    entries: [{ type: 'count', label, paths: [[...PATH, 'after']], changes: [[PATH, undefined]] }],
    holdsUp: true,
  });
  return inquiry.draft.followUp!.finished as Finished | null;
}
