import { caughtBySize, listOrder } from '../../../decide/list';
import { difference, estimateOf, type Estimate } from '../../../evaluate/estimate';
import { rocArea } from '../../../evaluate/ranking';
import { pick, type Rows } from '../../../numeric/rows';
import type { Roster } from '../../../roster/roster';
import { atRiskOf } from '../../../score/risks';

interface SignsTask {
  rows: Rows;
  /** Both parallel to the roster. */
  scores: Float64Array;
  concern: Float64Array;
  seed: number;
  passMark?: number;
}

export interface AgainstSigns {
  /** For each length of a list drawn up by the signs. */
  caught: Int32Array;
  /** The model's ROC AUC less that of the signs. */
  gain: Estimate;
}

export function againstSigns(
  roster: Roster,
  { rows, scores, concern, seed, passMark }: SignsTask,
): AgainstSigns {
  const atRisk = atRiskOf(roster, passMark);
  const [ofModel, ofSigns] = [scores, concern].map((own) => rocArea(pick(own, rows), pick(atRisk, rows)));
  return {
    caught: caughtBySize(listOrder(rows, concern, concern, roster.ids, seed), atRisk),
    gain: estimateOf(difference(ofModel, ofSigns), pick(roster.foldGroup, rows)),
  };
}
