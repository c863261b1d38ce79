import { weekOf } from '../../../features/resources';
import type { Roster } from '../../../roster/roster';

const DAYS_BEFORE_TEACHING = 14;

/** Events on each day of the stages studied, day 1 being the first of term; or in each week, for weekly counts. */
export function activityDays({ activity, stages }: Roster): { day: number; events: number }[] {
  const totals = new Map<number, number>();
  const endDay = stages.at(-1)!.endDay;
  activity?.day.forEach((day, entry) => {
    const key = activity.byDay ? day + 1 : weekOf(day);
    if (day >= -DAYS_BEFORE_TEACHING && day < endDay)
      totals.set(key, (totals.get(key) ?? 0) + activity.count[entry]);
  });
  return [...totals].sort(([a], [b]) => a - b).map(([day, events]) => ({ day, events }));
}
