import { estimateOf, type Estimate } from '../../../evaluate/estimate';
import { metrics, metricsFor } from '../../../evaluate/metrics';
import { pick, rowsWhere, type Rows } from '../../../numeric/rows';
import { standardDeviation, sum } from '../../../numeric/summary';
import { isPresent } from '../../../roster/as-of';
import type { Roster } from '../../../roster/roster';
import { hasOutcome } from '../../../score/rows';
import { cohortsInTime, inWindow, wasKnownTo } from '../../fit/cohorts';
import { predictFrom } from '../../fit/learn';
import type { RunSpec } from '../../fit/spec';

const FEWEST_STUDENTS = 20;
const rowsOf = (roster: Roster, { stage }: RunSpec, keep: (cohort: number) => boolean): Rows =>
  rowsWhere(
    roster.ids.length,
    (row) => hasOutcome(roster, row) && isPresent(roster, stage, row) && keep(roster.cohorts!.of[row]),
  );

export const earlierRows = (roster: Roster, spec: RunSpec, cohort: number): Rows =>
  inWindow(
    roster,
    rowsOf(roster, spec, (each) => each >= 0 && each < cohort).filter(wasKnownTo(roster, cohort)),
    spec.variables,
  );

/** The cohorts that have enough students, and enough before them, to be back-tested. */
export function testableCohorts(roster: Roster, spec: RunSpec): number[] {
  const isEnough = (rows: Rows): boolean =>
    rows.length >= FEWEST_STUDENTS && standardDeviation(pick(roster.outcome.values, rows)) > 0;
  return [...(cohortsInTime(roster)?.names.keys() ?? [])].filter(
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
