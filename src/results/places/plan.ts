// How many places each part of a list has, among current students and among past ones.
import { allot, type Allotment, type Plan, type Terms } from '../../decide/allot';
import { apportioned, countByPart, interleaved, ownPlaces, placesByPart } from '../../decide/apportion';
import type { Drawing } from '../../decide/lottery';
import { partsBy, type Parts } from '../../decide/parts';
import type { Split } from '../../decide/settings';
import { hashText, Random } from '../../numeric/random';
import type { Rows } from '../../numeric/rows';
import { sum } from '../../numeric/summary';
import { cached } from '../../read/cache';
import type { Roster } from '../../roster/roster';
import { periodOf, type Enrolled } from '../contacts';
import type { DecisionSettings } from '../decision';

/** Whether anything but the order and the list's length decides who is listed. */
export const isAllotted = ({ split, lottery, skipReached }: DecisionSettings): boolean =>
  !!(split || lottery || skipReached);

type Splitting = Pick<DecisionSettings, 'split' | 'cutoff'>;

const asOnePart = cached(({ ids }: Roster): Parts => ({
  column: '',
  names: [''],
  of: new Int32Array(ids.length),
  isPrivate: false,
}));

/** A split that is in force has a column that can be used. */
export const partsOf = (roster: Roster, { split }: Splitting): Parts =>
  split ? (partsBy(roster, split.column) as Parts) : asOnePart(roster);

/** A list that is sized by value holds whoever is worth a contact, in whichever part. */
function splitOf({ split, cutoff }: Splitting): Split {
  return split
    ? { ...split, share: cutoff === 'value' ? 'need' : split.share }
    : { column: '', share: 'need' };
}

export const hasOwnPlaces = (roster: Roster, settings: Splitting): boolean =>
  ownPlaces(partsOf(roster, settings), splitOf(settings)).some((own) => own !== undefined);

/** Whether the split, if there is one, leaves on the list just those whom one order would. */
export const followsOrder = (roster: Roster, settings: DecisionSettings): boolean =>
  splitOf(settings).share === 'need' && !hasOwnPlaces(roster, settings);

export function planOf(roster: Roster, settings: DecisionSettings, order: Rows, total: number): Plan {
  const parts = partsOf(roster, settings);
  return { order, parts, places: placesByPart(order, parts, splitOf(settings), total) };
}

/** A share of the past students. */
const MANY = 0.2;

/**
 * Lists past students as deep as the current ones of their part. One whose part has no current students takes the
 * depth of a current student drawn by lot, and joins that student's part where their term lacks the column.
 */
export function planAlike({ roster, recipe }: Enrolled, tested: Rows, current: Plan): Plan {
  const students = countByPart(current.order, current.parts);
  const currentParts = current.order.map((row) => current.parts.of[row]).sort();
  const blank = students.length - 1;
  const of = current.parts.of.slice();
  const termsWithColumn = new Set(tested.filter((row) => of[row] !== blank).map((row) => roster.term[row]));
  const depths = new Float64Array(of.length);
  let standIns = 0;
  for (const row of tested) {
    const lot = hashText(`${recipe.seed}/part/${roster.ids[row]}`) >>> 0;
    const standIn = currentParts[lot % currentParts.length];
    const hasColumn = termsWithColumn.has(roster.term[row]);
    const hasOwn = hasColumn && students[of[row]] > 0;
    const like = hasOwn ? of[row] : standIn;
    if (!hasColumn) of[row] = standIn;
    if (!hasOwn) standIns++;
    depths[row] = current.places[like] / students[like];
  }
  const parts = { ...current.parts, of };
  const sizes = countByPart(tested, parts);
  const wanted = sizes.map(() => 0);
  for (const row of tested) wanted[of[row]] += depths[row];
  const order = interleaved(tested, parts, (row) => depths[row] * sizes[of[row]]);
  const places = apportioned(order, parts, wanted, Math.round(sum(wanted)));
  return { order, parts, places, hasStandIns: standIns > MANY * tested.length };
}

/** A ticket depends on the seed, the term and the person, and on nothing about the files. */
function drawingOf(study: Enrolled, { lottery, soFar }: DecisionSettings): Drawing | undefined {
  if (!lottery) return undefined;
  const { roster, recipe } = study;
  const [seed, period] = [soFar?.seed ?? recipe.seed, periodOf(study) ?? ''];
  const ticketOf = (row: number): number =>
    new Random(seed, 'lottery', recipe.terms[roster.term[row]].id, period, roster.keys[row]).uniform();
  return { ...lottery, ticketOf, earlier: soFar?.lots ?? new Map() };
}

export function allotted(
  study: Enrolled,
  settings: DecisionSettings,
  plan: Plan,
  isUnconcerning?: Terms['isUnconcerning'],
): Allotment {
  const reached = settings.skipReached ? (settings.soFar?.reached ?? new Set<number>()) : undefined;
  return allot(plan, { reached, isUnconcerning, drawing: drawingOf(study, settings) });
}
