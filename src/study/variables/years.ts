import { meanAbsoluteError, meanSquaredError } from '../../evaluate/errors';
import { difference, estimateOf, type Estimate } from '../../evaluate/estimate';
import { metrics, metricsFor } from '../../evaluate/metrics';
import { pick, rowsWhere, type Rows } from '../../numeric/rows';
import { indexOfLeast, standardDeviation, sum } from '../../numeric/summary';
import { isPresent } from '../../roster/as-of';
import type { Roster } from '../../roster/roster';
import { inWindow } from '../fit/cohorts';
import type { RunSpec } from '../fit/fit';
import { hasOutcome } from '../fit/splits';
import { costOf } from '../plan';
import type { Study } from '../runner';
import { predictFrom } from './trials';

const FEWEST_STUDENTS = 20;
const MOST_WINDOW = 7;
const HALF_LIVES = [1, 2];
const EVENTS_FOR_EACH_COLUMN = 10;

const rowsOf = (roster: Roster, { stage }: RunSpec, keep: (cohort: number) => boolean): Rows =>
  rowsWhere(
    roster.ids.length,
    (row) => hasOutcome(roster, row) && isPresent(roster, stage, row) && keep(roster.cohorts!.of[row]),
  );

const earlierRows = (roster: Roster, spec: RunSpec, cohort: number): Rows =>
  inWindow(
    roster,
    rowsOf(roster, spec, (each) => each >= 0 && each < cohort),
    spec.variables,
  );

/** The cohorts that have enough students, and enough before them, to be back-tested. */
function testableCohorts(roster: Roster, spec: RunSpec): number[] {
  const isEnough = (rows: Rows): boolean =>
    rows.length >= FEWEST_STUDENTS && standardDeviation(pick(roster.outcome.values, rows)) > 0;
  return [...(roster.cohorts?.names.keys() ?? [])].filter(
    (cohort) =>
      isEnough(rowsOf(roster, spec, (each) => each === cohort)) &&
      isEnough(earlierRows(roster, { ...spec, variables: { ...spec.variables, window: 1 } }, cohort)),
  );
}

export interface BackTest {
  name: string;
  predicted: Float64Array;
  actual: Float64Array;
  people: Float64Array;
  figure: Estimate;
  /** Of the rarer outcome, in training. */
  events: number;
}

export async function backTest(
  roster: Roster,
  { spec, cohort }: { spec: RunSpec; cohort: number },
): Promise<BackTest> {
  const [train, test] = [earlierRows(roster, spec, cohort), rowsOf(roster, spec, (each) => each === cohort)];
  const { kind, values } = roster.outcome;
  const [predicted, actual, trained] = [
    await predictFrom(roster, spec, train, test),
    pick(values, test),
    pick(values, train),
  ];
  const { measure, bounds } = metrics[metricsFor[kind].curve];
  const events = kind === 'risk' ? Math.min(sum(trained), train.length - sum(trained)) : train.length;
  const people = pick(roster.foldGroup, test);
  return {
    name: roster.cohorts!.names[cohort],
    predicted,
    actual,
    people,
    events,
    figure: estimateOf(measure(predicted, actual), people, bounds),
  };
}

export interface Years {
  tests: BackTest[];
  /** Each rule's error on the same cohorts, less that of training on every earlier cohort alike. */
  rules: { window?: number; halfLife?: number; excess: Estimate; events: number; isRecommended: boolean }[];
  judgedOn: string[];
}

export async function tryYears(study: Study, spec: RunSpec, signal?: AbortSignal): Promise<Years> {
  const { roster } = study;
  const cohorts = testableCohorts(roster, spec);
  const run = (own: RunSpec, those: number[]): Promise<BackTest[]> =>
    Promise.all(
      those.map((cohort) =>
        study.cached('backTest', { spec: own, cohort }, { signal, cost: costOf(roster, own) }),
      ),
    );
  const latest = cohorts.slice(-Math.min(3, Math.ceil(cohorts.length / 2)));
  const earlier = new Set(
    earlierRows(
      roster,
      { ...spec, variables: { leaveOut: spec.variables.leaveOut } },
      cohorts.at(-1) ?? 0,
    ).map((row) => roster.cohorts!.of[row]),
  ).size;
  const windows = Array.from({ length: Math.min(MOST_WINDOW, earlier - 1) }, (_, k) => ({ window: k + 1 }));
  const rules: { window?: number; halfLife?: number }[] = windows.length
    ? [{}, ...HALF_LIVES.toReversed().map((halfLife) => ({ halfLife })), ...windows.toReversed()]
    : [];
  const [tests, columns, ...tried] = await Promise.all([
    run(spec, cohorts),
    study.cached('structure', spec, { signal }).then(({ labels }) => labels.length),
    ...rules.map((rule) =>
      run(
        { ...spec, variables: { ...spec.variables, window: undefined, halfLife: undefined, ...rule } },
        latest,
      ),
    ),
  ]);
  const joined = (parts: BackTest[], key: 'predicted' | 'actual' | 'people'): Float64Array =>
    Float64Array.from(parts.flatMap((part) => [...part[key]]));
  const errors = tried.map((parts) =>
    (roster.outcome.kind === 'mark' ? meanAbsoluteError : meanSquaredError)(
      joined(parts, 'predicted'),
      joined(parts, 'actual'),
    ),
  );
  const excess = (i: number, over: number): Estimate =>
    estimateOf(difference(errors[i], errors[over]), joined(tried[i], 'people'));
  const events = tried.map((parts) => parts.at(-1)!.events);
  const hasEnough = (i: number): boolean => !i || events[i] >= EVENTS_FOR_EACH_COLUMN * columns;
  const best = indexOfLeast(errors.map(({ value }, i) => (hasEnough(i) ? value : Infinity)));
  // The rules are in order of how much data they use. The first that the best cannot beat is the safest.
  const chosen = errors.findIndex((_, i) => hasEnough(i) && !(excess(i, best).lower > 0));
  return {
    tests,
    judgedOn: latest.map((cohort) => roster.cohorts!.names[cohort]),
    rules: rules.map((rule, i) => ({
      ...rule,
      excess: excess(i, 0),
      events: events[i],
      isRecommended: i === chosen,
    })),
  };
}
