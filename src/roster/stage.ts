import { message, type Text } from '../text/message';
import type { Stage } from './roster';

export const SEMESTER_WEEKS = 26;

/** "Week 5", "Before teaching", or the name that the recipe gives it. */
export const stageName = ({ kind, number, name }: Stage): Text =>
  kind === 'named' ? name! : message('common.stage', { kind, number });
