import type { Roster } from './roster';

export const LONG_FROM_ROWS = 200_000;

/** Whether each thread's copy of the roster takes hundreds of megabytes, so that memory comes before speed. */
export const isLongTranscript = ({ isOfEnrolments, ids }: Roster): boolean =>
  !!isOfEnrolments && ids.length >= LONG_FROM_ROWS;
