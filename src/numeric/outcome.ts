import { pick, type Rows } from './rows';

/** A mark is a number. A risk is a yes/no, held as 1 for at risk and 0 for not. */
export type OutcomeKind = 'mark' | 'risk';

export interface Outcome {
  kind: OutcomeKind;
  values: Float64Array;
}

export const outcomeAmong = ({ kind, values }: Outcome, rows: Rows): Outcome => ({
  kind,
  values: pick(values, rows),
});
