// Which way is bad. Nothing else may assume that a low mark is.
import type { Roster } from './roster';

export type Direction = Pick<Roster, 'lowerIsBetter'>;

/** A rise in marks, as a rise for the better. */
export const improvement = ({ lowerIsBetter }: Direction, rise: number): number =>
  lowerIsBetter ? -rise : rise;

/** The pass mark itself passes, on either kind of scale. */
export const fails = (direction: Direction, mark: number, passMark: number): boolean =>
  improvement(direction, mark - passMark) < 0;

/** Whether a higher prediction is worse news. */
export const isRiseBad = (roster: Pick<Roster, 'outcome' | 'lowerIsBetter'>): boolean =>
  roster.outcome.kind === 'risk' || improvement(roster, 1) < 0;
