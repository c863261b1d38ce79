import type { ThisWeek } from '../../results/this-week';
import { inListOrder } from '../../score/listing';

export const hasPastStudents = ({ isCurrent, listing }: ThisWeek): boolean =>
  isCurrent && !!listing?.tested.length;

/** The list as it would have been for the students whom the model was tested on. */
export function pastStudents(current: ThisWeek): ThisWeek {
  const listing = current.listing!;
  const rows = inListOrder(listing, listing.tested);
  const flagged = new Uint8Array(listing.flagged.length);
  for (const row of rows) flagged[row] = listing.flagged[row];
  const order = { ...current.order, rows, flagged, isCurrent: false, allotment: listing.allotments?.tested };
  return {
    ...order,
    order,
    picks: new Map(),
    standings: new Map(),
    newcomers: new Map(),
    departed: [],
    historyOf: () => [],
  };
}
