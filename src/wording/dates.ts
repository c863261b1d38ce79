import { DAY_MILLISECONDS } from '../read/dates';
import { say } from '../text/say';

/** @param day Days since 1970. */
export const dateText = (day: number): string => say('data.date', { date: day * DAY_MILLISECONDS });
