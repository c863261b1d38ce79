// Where a student stands with the list, in words.
import { reasonOfPlace } from '../../results/places/counts';
import type { ThisWeek } from '../../results/this-week';
import { say } from '../../text/say';
import { qualifiedName } from '../../wording/names';
import { standingName, standingText } from '../../wording/weeks';
import type { Group } from './lines';

export function groupName({ isCurrent }: ThisWeek, group: Group): string {
  if (group === 'listed' && !isCurrent) return say('inbox.group.wouldBeListed');
  if (group === 'listed' || group === 'rest' || group === 'unlisted') return say(`inbox.group.${group}`);
  return standingName(group);
}

function placeText(list: ThisWeek, row: number): string {
  const why = reasonOfPlace(list, row);
  return why ? say(`caseloads.why.${why}`) : '';
}

export function standingOf(list: ThisWeek, row: number): string {
  const [standing, why] = [list.standings.get(row), placeText(list, row)];
  if (!standing) return why || groupName(list, list.flagged[row] ? 'listed' : 'unlisted');
  const text = standingText(list, standing);
  return why && list.flagged[row] ? qualifiedName(text, why) : text;
}

/** What the group's heading does not say, in the few words that fit under a name. */
export function asideOf(list: ThisWeek, row: number): string {
  const [pick, standing] = [list.picks.get(row), list.standings.get(row)];
  if (pick) return say(pick.isListed ? 'inbox.addedByYou' : 'inbox.takenOffByYou');
  if (reasonOfPlace(list, row)) return placeText(list, row);
  const newcomer = list.newcomers.get(row);
  if (newcomer) return say(`inbox.${newcomer}`);
  return standing?.kind === 'still' ? standingText(list, standing) : '';
}

const MOST_MEASURED = 100;

/** Enough of those words to size their column by. */
export function someAsides(list: ThisWeek): string[] {
  const kinds = [
    list.standings,
    list.newcomers,
    list.picks,
    list.allotment?.passedOver ?? [],
    list.allotment?.lottery?.lots ?? [],
  ];
  const rows = kinds.flatMap((some) => [...some.keys()].slice(0, MOST_MEASURED));
  return rows.map((row) => asideOf(list, row));
}
