import type { Source } from '../../features/frame';
import type { Settings } from '../../learners/learner';
import type { LearnerName } from '../../learners/registry';
import type { OutcomeKind } from '../../numeric/outcome';

/** One possible member of the automatic blend. None may be a method that is made of students' rows. */
export interface Candidate {
  label: string;
  method: LearnerName;
  sees(source: Source): boolean;
  settings: Settings;
}

const marks = ({ group }: Source): boolean => group === 'marks';
const records = ({ group }: Source): boolean => group !== 'activity';
const summaries = ({ resource }: Source): boolean => resource === undefined;
const everything = (): boolean => true;

/** From here on there are enough students for boosting, and too many to try every view of the columns. */
const LARGE = 600;
const VERY_LARGE = 30_000;

export function autoPool(kind: OutcomeKind, rowCount: number): Candidate[] {
  const ridge = {
    penalty: 'ridge',
    innerFolds: rowCount > LARGE ? 3 : 5,
    pathLength: kind === 'mark' ? 20 : 8,
  };
  const regression = (label: string, sees: Candidate['sees']): Candidate => ({
    label,
    method: 'linear',
    sees,
    settings: ridge,
  });
  const withHabits = regression('Regression', summaries);
  const lasso = {
    ...withHabits,
    label: 'Regression on a few columns',
    settings: { penalty: 'lasso', pathLength: 20 },
  };
  // A leaf of several students is no student's row.
  const trees = {
    splitRule: 'random',
    sampling: 'distinct',
    columnShare: 0.33,
    leafSize: 3,
    splitSize: 2,
    depth: null,
    trees: 100,
  };
  if (rowCount <= LARGE) {
    return [
      withHabits,
      regression('Regression on marks', marks),
      ...(kind === 'mark' ? [lasso] : []),
      regression('Regression without activity', records),
      regression('Regression with each resource', everything),
      { label: 'Extra trees', method: 'forest', sees: summaries, settings: trees },
      {
        label: 'Extra trees with each resource',
        method: 'forest',
        sees: everything,
        settings: { ...trees, columnShare: 0.2 },
      },
    ];
  }
  const isVeryLarge = rowCount > VERY_LARGE;
  const boosting = {
    rounds: 250,
    rate: 0.04,
    depth: rowCount > 5000 ? 5 : 3,
    rowShare: 0.7,
    columnShare: 0.5,
    leafWeight: kind === 'mark' ? 10 : 2,
    penalty: 5,
  };
  const large: Candidate[] = [
    withHabits,
    {
      label: 'Boosting',
      method: 'boosting',
      sees: isVeryLarge ? summaries : everything,
      settings: isVeryLarge ? { ...boosting, rounds: 100, rate: 0.1 } : boosting,
    },
  ];
  if (isVeryLarge) return large;
  return [
    ...large,
    regression('Regression with each resource', everything),
    {
      label: 'Random forest',
      method: 'forest',
      sees: summaries,
      settings: {
        ...trees,
        splitRule: 'best',
        columnShare: 0.15,
        trees: 150,
        leafSize: rowCount > 5000 ? 10 : 3,
      },
    },
  ];
}
