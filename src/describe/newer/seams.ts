// How the downloads of a log that all stay open fit together.
import type { Download } from '../../roster/resolved';
import { own } from '../../roster/settings';
import type { Export } from './export';
import { isSameKindOfLog, seamBetween, type Seam } from './logs';
import { byRecency } from './takeovers';

/** The nearest later download that shares a day with it, or else the next. */
function nextAfter(older: Export, later: Export[]): { next?: Export; seam?: Seam } {
  const alike = later.filter((each) => isSameKindOfLog(older, each));
  for (const next of alike) {
    const seam = seamBetween(older, next);
    if (seam) return { next, seam };
  }
  return { next: alike[0] };
}

/** By the place of each log that needs one. Every resource takes its name in the latest download. */
export function downloadsAmong(exports: Export[]): Map<number, Download> {
  const logs = exports.filter(({ role, draft }) => role === 'activity' && !draft.week);
  const ordered = byRecency(logs);
  const downloads = new Map<number, Download>();
  for (let i = ordered.length - 2; i >= 0; i--) {
    const { next, seam } = nextAfter(ordered[i], ordered.slice(i + 1));
    const later = next && downloads.get(next.place)?.renamed;
    const pairs = (seam?.renamed ?? []).map(([older, newer]) => [older, own(later, newer) ?? newer]);
    if (later || seam)
      downloads.set(ordered[i].place, { ...seam, renamed: { ...later, ...Object.fromEntries(pairs) } });
  }
  return downloads;
}
