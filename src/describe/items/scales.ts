// Puts a piece of work on one scale in all terms: the latest term's, or a model's.
import { quantile } from '../../numeric/summary';
import { outOf } from '../../read/out-of';
import type { Column } from '../../read/table';
import type { Change, Path } from '../../recipe/paths';
import type { Scaled } from '../../roster/resolved';
import { own, type ScaleDraft } from '../../roster/settings';
import { message, quotedList } from '../../text/message';
import type { Inquiry } from '../inquiry';
import type { Choice, Entry } from '../question';
import { codesAmongNumbers, likelyTop, marksIn } from '../scale';
import { mayBeRescaled, type Matched } from './match';

/** What one term, or a model, shows of an item's scale. */
interface Scale {
  /** As stated by the export or the user. */
  outOf?: number;
  /** The same or, failing that, as the marks suggest. */
  top: number;
  /** The median of the marks above zero, and how many they are. */
  middle?: number;
  count: number;
  /** Its marks are this many times those on the item's first scale. */
  size: number;
}

/** A hard quiz has a lower top mark than an easy one, so only tops this far apart raise a doubt. */
const LEAST_TOP_RATIO = 1.45;
const LEAST_OVER_STATED = 1.2;
const LEAST_MIDDLE_RATIO = 1.15;
const FEWEST_MARKS = 5;
const MOST_NAMED = 4;

function scaleOf(column: Column, given: ScaleDraft): Scale | undefined {
  const marks = marksIn(column, codesAmongNumbers(column)).filter((mark) => mark > 0);
  if (!marks.length) return undefined;
  const stated = given.outOf ?? outOf(column);
  return {
    outOf: stated,
    top: stated ?? likelyTop(marks),
    middle: quantile(marks, 0.5),
    count: marks.length,
    size: 1,
  };
}

/** Whether the marks look to be on two scales, and if so whether that is the likelier. */
function doubtAbout(now: Scale, before: Scale, times: number): 'likely' | 'possible' | undefined {
  const isHigher = now.top > times * before.top;
  const [high, low] = isHigher ? [now, before] : [before, now];
  const upwards = (ratio: number): number => (isHigher ? ratio / times : times / ratio);
  const [tops, middles] = [upwards(now.top / before.top), upwards(now.middle! / (before.middle ?? NaN))];
  if (tops < (low.outOf ? LEAST_OVER_STATED : LEAST_TOP_RATIO) || middles < LEAST_MIDDLE_RATIO)
    return undefined;
  // A few low marks do not show a low scale, unless the other is a percentage.
  if (!low.outOf && low.count < FEWEST_MARKS && high.outOf !== 100) return undefined;
  const isLikely = Number.isNaN(middles) ? isHigher || tops >= 2 : middles >= Math.sqrt(tops);
  return isLikely ? 'likely' : 'possible';
}

function askForScale(
  inquiry: Inquiry,
  position: number,
  name: string,
  scales: Scale[],
  isLikely: boolean,
): void {
  const [now, before] = scales;
  const path: Path = ['terms', position, 'scales', name];
  const stating = (key: 'outOf' | 'earlier', { top }: Scale): Change => [[...path, key], top];
  const changes = [stating('outOf', now), stating('earlier', before)];
  const tops = { now: now.top, before: before.top };
  const choices: Choice[] = [
    { label: message('items.rescale', tops), changes },
    { label: message('items.sameScale'), changes: [[[...path, 'asItIs'], true]] },
  ];
  const entryFor = (key: 'outOf' | 'earlier'): Entry => ({
    type: 'number',
    label: message(`items.${key}`),
    paths: [[...path, key]],
    changes,
  });
  inquiry.ask({
    kind: 'scale',
    text: message('items.whichScale', { name, term: inquiry.draft.terms[position].name, ...tops }),
    choices: isLikely ? choices : choices.toReversed(),
    entries: [...(now.outOf ? [] : [entryFor('outOf')]), ...(before.outOf ? [] : [entryFor('earlier')])],
    holdsUp: !inquiry.takesProposals,
  });
}

/** How many times the earlier marks a term's are. */
function ratioOf(inquiry: Inquiry, position: number, name: string, now: Scale, known: Scale): number {
  const givenNow = (): ScaleDraft => own(inquiry.draft.terms[position].scales, name) ?? {};
  const { earlier = known.outOf, times = 1, asItIs } = givenNow();
  if (now.outOf && earlier) return now.outOf / earlier;
  const before = { ...known, outOf: earlier, top: earlier ?? known.top };
  const doubt = !asItIs && doubtAbout(now, before, times);
  if (doubt) askForScale(inquiry, position, name, [now, before], doubt === 'likely');
  const answer = givenNow();
  return answer.outOf && answer.earlier ? answer.outOf / answer.earlier : times;
}

function scalesOfModel({ model, draft }: Inquiry): Map<string, Scale> {
  const entries = Object.entries(model ? (draft.columns ?? {}) : {});
  return new Map(
    entries.flatMap(([name, { outOf: stated, likelyOutOf }]) => {
      const top = stated ?? likelyOutOf;
      return top ? [[name, { outOf: stated, top, count: Infinity, size: 1 }]] : [];
    }),
  );
}

export interface MatchedTerm {
  position: number;
  matches: Matched[];
}

/** For each term, by its own names, the items that are rescaled or whose points the user has given. */
export function describeScales(inquiry: Inquiry, terms: MatchedTerm[]): Record<string, Scaled>[] {
  const ofModel = scalesOfModel(inquiry);
  const latest = new Map(ofModel);
  const isItem = ({ column, known }: Matched): boolean =>
    known !== inquiry.draft.outcome?.column && mayBeRescaled(column);
  const found = terms.map(({ position, matches }) =>
    matches.filter(isItem).flatMap(({ column, known }) => {
      const scale = scaleOf(column, own(inquiry.draft.terms[position].scales, column.name) ?? {});
      if (!scale) return [];
      const before = latest.get(known);
      if (before) scale.size = before.size * ratioOf(inquiry, position, column.name, scale, before);
      latest.set(known, scale);
      return [{ column, known, scale }];
    }),
  );
  return found.map((items, t) => {
    const scaled = items.flatMap(({ column, known, scale }): [string, Scaled][] => {
      const times = (ofModel.get(known) ?? latest.get(known)!).size / scale.size;
      if (times === 1 && scale.outOf === outOf(column)) return [];
      return [[column.name, { times, outOf: scale.outOf, codes: codesAmongNumbers(column) }]];
    });
    const names = scaled.filter(([, { times }]) => times !== 1).map(([name]) => name);
    const about = { items: quotedList(names, MOST_NAMED), term: inquiry.draft.terms[terms[t].position].name };
    if (names.length)
      inquiry.note(message(inquiry.model ? 'items.rescaledToModel' : 'items.rescaled', about));
    return Object.fromEntries(scaled);
  });
}
