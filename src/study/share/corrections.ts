import { roundTo } from '../../numeric/rounding';
import { clamp, mean } from '../../numeric/summary';

/** The file holds one measured correction of a kind for this many students, and no more than one a stage. */
const STUDENTS_FOR_A_CORRECTION = 40;
/** A correction is rounded to about what this many students could move it by. */
const STUDENTS_IN_A_STEP = 4;
const FINEST_STEP = 0.005;

/**
 * What was measured at each stage, as one rounded number for each run of stages. A blank is passed over.
 * @param size The effective size of the class that was tested.
 * @param unit About how far one student could move a correction in a class of one.
 */
export function coarsened(corrections: number[], size: number, unit = 1): number[] {
  const runs = clamp(Math.floor(size / STUDENTS_FOR_A_CORRECTION), 1, corrections.length);
  const runOf = (stage: number): number => Math.floor((stage * runs) / corrections.length);
  const step = unit * Math.max(FINEST_STEP, STUDENTS_IN_A_STEP / size);
  return corrections.map((_, stage) => {
    const alike = corrections.filter((each, other) => runOf(other) === runOf(stage) && Number.isFinite(each));
    return alike.length ? roundTo(mean(alike), step) : 0;
  });
}

export const LOG_ODDS_UNIT = 6;
