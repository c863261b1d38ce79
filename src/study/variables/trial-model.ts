import type { RunSpec } from '../fit/spec';
import { specOf } from '../plan';
import type { Study } from '../study';

/** The plain model on which the Variables step tries things out: quick, and of the student tables' columns. */
export const trialSpec = (
  study: Pick<Study, 'roster' | 'recipe'>,
  stage = study.roster.stages.at(-1)!,
): RunSpec => specOf(study, 'linear', stage, 'no-activity');
