import { standingsOf } from '../decide/group-cutoffs';
import { groupingOf, type Grouping } from '../decide/groups';
import { withRisk } from '../decide/reduction';
import { encode } from '../features/encode';
import { frameAt } from '../features/frames';
import { withoutItems } from '../features/without-items';
import type { FairRule } from '../model/model';
import { predictLinear } from '../numeric/linear-model';
import { pick, type Rows } from '../numeric/rows';
import { named } from '../roster/columns';
import type { Roster, Stage } from '../roster/roster';

export function groupingFor(roster: Roster, column: string, cuts?: number[]): Grouping {
  return groupingOf(named(roster.variables, column)!, cuts);
}

export interface FairTask {
  rule: FairRule;
  stage: Stage;
  rows: Rows;
  /** Parallel to `rows`. */
  risks: Float64Array;
}

/** What a fair list is ordered by, in place of the risks. */
export function fairScores(roster: Roster, { rule, stage, rows, risks }: FairTask): Float64Array {
  if (rule.remedy === 'reduction') {
    const frame = withoutItems(frameAt(roster, stage, rule.featureSet), rule.leftOut);
    const matrix = encode(rule.columns, frame, rows);
    return predictLinear(rule.model, withRisk(matrix, risks));
  }
  const { of, ids } = groupingFor(roster, rule.column, rule.cuts);
  return standingsOf(rule.cutoffs, risks, pick(of, rows), ids);
}
