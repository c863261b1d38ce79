import type { Population } from '../build/population';
import type { RosterColumn } from '../build/stack';
import type { Studied } from '../build/studied';
import { isoDate, dayOf } from '../read/dates';
import { readTimes } from '../read/times';
import { stated, USUAL_DATA } from '../recipe/defaults';
import { holdsDates } from '../roster/cells';
import { namesOf } from '../roster/columns';
import type { DataSettings } from '../roster/resolved';
import type { Variable } from '../roster/roster';
import { stageName, stagesOf, type StageParts } from '../roster/stage';
import { message, quotedList } from '../text/message';
import { problem } from '../text/problem';
import { isMarking, semesterIn, weekIn } from '../text/words';
import { namesCohorts } from './cohorts';
import { holdsDaysOfLeaving, holdsTerms } from './column-kinds';
import { stagesOfStays } from './history/horizon';
import { identityOf } from './identity';
import type { Inquiry } from './inquiry';
import { NO_LEAVING } from './mends';
import { Obstacle } from './question';
import type { TermReport } from './reading';

const FEWEST_WEEKS = 16;
/** Each stage costs a study of its own, so a large roster gets fewer. */
const MOST_STAGES = [
  { above: 20_000, stages: 4 },
  { above: 3000, stages: 8 },
  { above: 0, stages: 16 },
];

/** Cohorts and their leavers, with nothing that speaks of weeks. */
const followsCohorts = (columns: RosterColumn[]): boolean =>
  columns.some(namesCohorts) &&
  columns.some((column) => holdsDaysOfLeaving(column) && (holdsDates(column) || holdsTerms(column))) &&
  columns.every(({ name }) => weekIn(name) === undefined);

export function describeUnit(
  inquiry: Inquiry,
  columns: RosterColumn[],
  termDays: number,
): DataSettings['stageUnit'] {
  if (inquiry.history?.shape.isOfEachRow === false) return 'semester';
  if (inquiry.draft.stageUnit) return inquiry.draft.stageUnit;
  const column = termDays
    ? undefined
    : columns.find((each) => !identityOf(each) && semesterIn(each.name) !== undefined);
  if (column) inquiry.propose(['stageUnit'], message('proposed.semesters', { column: column.name }));
  return column || (!termDays && followsCohorts(columns)) ? 'semester' : 'week';
}

/** A mark's date is taken for its hand-in, unless every table of marks says that it is the day of marking. */
export function describeDelays(
  { draft }: Inquiry,
  terms: DataSettings['terms'],
): DataSettings['markingDelay'] {
  const dates = terms.flatMap(({ tables }) =>
    tables.flatMap(({ role, time }) => (role === 'marks' && time) || []),
  );
  const isDatedByMarking = dates.length > 0 && dates.every(isMarking);
  return {
    ...USUAL_DATA.markingDelay,
    ...(isDatedByMarking && { marksTable: 0 }),
    ...stated(draft.markingDelay),
  };
}

function proposeStages(termDays: number, variables: Variable[], students: number): number[] {
  if (!termDays) {
    const known = variables.filter(({ use }) => use === 'predictor').map(({ knownFrom }) => knownFrom);
    return [...new Set([0, ...known])].sort((a, b) => a - b);
  }
  const all = Math.max(1, Math.round(termDays / 7));
  // The second half of a long course is too late to act in.
  const weeks = Math.min(all, Math.max(FEWEST_WEEKS, Math.ceil(all / 2)));
  const step = Math.ceil(weeks / MOST_STAGES.find(({ above }) => students > above)!.stages);
  return Array.from({ length: Math.floor(weeks / step) + 1 }, (_, i) => i * step);
}

const MOST_IN_NAME = 2;

/** A stage that only the order of the exports gives is no week, so it is named for the marks that it brought. */
function namedForMarks(
  { reading }: Inquiry,
  number: number,
  variables: Variable[],
): DataSettings['stages'][0] {
  const byOrder = namesOf(
    reading.columns.filter(({ proposed }) => proposed?.from === 'order' && proposed.stage === number),
  );
  const labels = variables
    .filter(({ name, knownFrom }) => knownFrom === number && byOrder.includes(name))
    .map(({ label }) => label);
  if (!labels.length) return number;
  const name = labels.length > MOST_IN_NAME ? `${labels[0]} … ${labels.at(-1)}` : labels.join(' + ');
  return { name, number, endDay: 7 * number };
}

export function describeStages(
  inquiry: Inquiry,
  termDays: number,
  variables: Variable[],
  studied: Studied,
): DataSettings['stages'] {
  if (inquiry.draft.stages?.length) return inquiry.draft.stages;
  if (studied.stays) return stagesOfStays(studied);
  const stages = proposeStages(termDays, variables, studied.population.ids.length);
  const grounds = termDays ? 'proposed.stagesOfTerm' : 'proposed.stagesOfColumns';
  inquiry.propose(['stages'], message(grounds, { count: stages.length }));
  return stages.map((number) => namedForMarks(inquiry, number, variables));
}

export function noteLateColumns(inquiry: Inquiry, variables: Variable[], settings: DataSettings): void {
  const last = stagesOf(settings).at(-1)!;
  const late = variables.filter(({ use, knownFrom }) => use === 'predictor' && knownFrom > last.number);
  if (late.length && !inquiry.model && !settings.isBySigns)
    inquiry.note(
      message('columns.afterLastStage', {
        count: late.length,
        columns: quotedList(namesOf(late), 4),
        stage: stageName(last),
      }),
    );
}

export const coverageOf = ({ start }: TermReport, days: number): TermReport['covers'] => ({
  days,
  date: start && isoDate(dayOf(start) + days - 1),
});

/** Of a model's stages, those that the term has reached. */
export function stagesReached(settings: StageParts & Pick<DataSettings, 'terms'>): DataSettings['stages'] {
  const covered = Math.max(...settings.terms.map(({ running }) => running?.days ?? Infinity));
  const all = stagesOf(settings);
  const reached = all.filter(({ endDay }) => endDay <= covered);
  if (!reached.length) throw problem('data.modelStartsLater', { stage: stageName(all[0]) });
  return reached.map(({ kind, number, name, endDay }) =>
    kind === 'named' ? { name: name!, endDay, number } : number,
  );
}

/** The column that gives each student's day of leaving. */
export function describeLeaving(
  inquiry: Inquiry,
  { columns, startDays }: Population,
  outcome: RosterColumn,
): RosterColumn | undefined {
  const { leftAt } = inquiry.draft;
  if (leftAt === null || inquiry.history) return undefined;
  const given = inquiry.columnFor('leftAt', ['leftAt'], columns, leftAt);
  const candidates = inquiry.asksAboutColumns
    ? []
    : columns.filter((each) => each !== outcome && !holdsTerms(each));
  const column = given ?? candidates.find(holdsDaysOfLeaving);
  if (!column) return undefined;
  if (!given) inquiry.propose(['leftAt'], message('proposed.leftAt', { column: column.name }));
  const { doubt } = readTimes(column, undefined, startDays[0]);
  if (doubt) {
    const reason = message('data.doubtfulLeaving', { column: column.name, example: doubt });
    throw new Obstacle(reason, [NO_LEAVING]);
  }
  return column;
}
