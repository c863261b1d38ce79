import type { Source } from '../features/frame';
import type { Settings } from '../learners/learner';
import type { LearnerName } from '../learners/registry';
import type { OutcomeKind } from '../numeric/outcome';
import { message } from '../text/message';

/** A member's `stream` names its random stream, so to change it is to change every prediction. */
export const MEMBERS = {
  regression: { label: message('methods.memberRegression'), stream: 'Regression' },
  'extra-trees': { label: message('methods.memberExtraTrees'), stream: 'Extra trees' },
  boosting: { label: message('methods.memberBoosting'), stream: 'Boosting' },
  'random-forest': { label: message('methods.memberRandomForest'), stream: 'Random forest' },
};
export type MemberId = keyof typeof MEMBERS;

/** One possible member of the automatic blend. */
export interface Candidate {
  id: MemberId;
  /** `linear` stands for the Bayesian regression, whose model is a linear one like any other. */
  method: LearnerName;
  seesResources: boolean;
  settings: Settings;
}

export const sees = ({ seesResources }: Candidate, { resource }: Source): boolean =>
  seesResources || resource === undefined;

/** From here on there are enough students for boosting, and a few extreme marks no longer mislead trees. */
export const MANY = 600;
const VERY_MANY = 5000;
/** Past this, columns for single resources cost more than they tell. */
export const TOO_MANY_FOR_RESOURCES = 30_000;
/** In rows × columns × columns: the regression's work on every column, where boosting can stand in for it. */
const MOST_WORK = 4e8;

export function autoPool(kind: OutcomeKind, rowCount: number, columnCount: number): Candidate[] {
  const regression: Candidate = {
    id: 'regression',
    method: 'linear',
    seesResources: rowCount <= MANY || rowCount * columnCount ** 2 <= MOST_WORK,
    settings: {},
  };
  const trees = { sampling: 'distinct', leafSize: 3, splitSize: 2, depth: null, trees: 150 };
  if (rowCount <= MANY) {
    const settings = { ...trees, splitRule: 'random', columnShare: kind === 'mark' ? 0.5 : 0.33 };
    return [regression, { id: 'extra-trees', method: 'forest', seesResources: true, settings }];
  }
  const isVeryLarge = rowCount > VERY_MANY;
  const boosting: Candidate = {
    id: 'boosting',
    method: 'boosting',
    seesResources: true,
    settings: {
      ...(isVeryLarge ? { rounds: 120, rate: 0.08, depth: 4 } : { rounds: 250, rate: 0.04, depth: 3 }),
      rowShare: 0.7,
      columnShare: 0.5,
      leafWeight: kind === 'mark' ? 10 : 2,
      penalty: 5,
    },
  };
  if (rowCount > TOO_MANY_FOR_RESOURCES) return [regression, boosting];
  const settings = {
    ...trees,
    splitRule: 'best',
    columnShare: 0.15,
    ...(isVeryLarge && { trees: 100, leafSize: 10 }),
  };
  return [regression, boosting, { id: 'random-forest', method: 'forest', seesResources: false, settings }];
}

/** Rough seconds for one fit of the whole pool. */
export function autoCost(rowCount: number, columnCount: number): number {
  const regression = Math.min(MOST_WORK, rowCount * columnCount * Math.min(rowCount, columnCount));
  return 3e-9 * regression + rowCount * (5e-5 + 6e-7 * columnCount);
}
