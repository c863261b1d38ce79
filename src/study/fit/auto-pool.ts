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

export function autoPool(_kind: OutcomeKind, rowCount: number): Candidate[] {
  const ridge = { penalty: 'ridge', innerFolds: rowCount > 1000 ? 3 : 5 };
  return [
    { label: 'Regression on marks', method: 'linear', sees: marks, settings: ridge },
    { label: 'Regression without activity', method: 'linear', sees: records, settings: ridge },
    { label: 'Regression with habits', method: 'linear', sees: summaries, settings: ridge },
    { label: 'Regression with each resource', method: 'linear', sees: everything, settings: ridge },
  ];
}
