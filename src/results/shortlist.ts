// The one list of a study: by its model, or by signs where there is nothing to learn from.
import type { Allotment } from '../decide/allot';
import { listOrder, listSize } from '../decide/list';
import { pick, type Rows } from '../numeric/rows';
import { isLookingBack } from '../roster/reached';
import type { Stage } from '../roster/roster';
import { asOfToday, today } from '../roster/today';
import type { RulesTask } from '../score/facts/rules-met';
import { isFlat } from '../score/flat';
import { inListOrder } from '../score/listing';
import { currentRows } from '../score/rows';
import type { Signs } from '../score/signs';
import type { Study } from '../study/study';
import { listingOf, type Listing } from './listing';
import { allotted, isAllotted, planOf } from './places/plan';
import type { Results } from './results';

export interface Shortlist {
  study: Study;
  stage: Stage;
  /** The current students or, where there are none, the past ones. Those listed come first, the most concerning first. */
  rows: Rows;
  isCurrent: boolean;
  /** Parallel to the roster, and 0 for anyone who is not among `rows`. */
  flagged: Uint8Array;
  /** How the places were given out, where more than the order decides. */
  allotment?: Allotment;
  /** With a model. */
  listing?: Listing;
  /** With none. */
  signs?: Signs;
  /** For each of the user's rules, who meets it; none for a rule that has nothing to go by. */
  rulesMet?: (Rows | undefined)[];
  /** Those who are listed for a rule alone. They come last of those listed. */
  byRuleAlone?: Rows;
}

function flagsOf({ roster }: Study, listed: Rows): Uint8Array {
  const flagged = new Uint8Array(roster.ids.length);
  for (const row of listed) flagged[row] = 1;
  return flagged;
}

async function byModel({ study, decision }: Results, signal?: AbortSignal): Promise<Shortlist> {
  const listing = await listingOf(study, decision, signal);
  const isCurrent = listing.waiting.length > 0;
  const rows = inListOrder(listing, isCurrent ? listing.waiting : listing.tested);
  const listed = rows.filter((row) => listing.flagged[row]);
  const allotment = listing.allotments?.[isCurrent ? 'waiting' : 'tested'];
  const { stage } = listing.run.spec;
  return { study, stage, rows, isCurrent, flagged: flagsOf(study, listed), listing, allotment };
}

async function bySigns({ study, decision }: Results, signal?: AbortSignal): Promise<Shortlist> {
  const { roster, recipe } = study;
  const stage = today(roster);
  const signs = await study.cached('signsToday', undefined, { signal });
  const rows = await study.cache.remembered(['order by signs', recipe.seed], async () =>
    listOrder(currentRows(asOfToday(roster), stage), signs.concern, signs.concern, roster.keys, recipe.seed),
  );
  const settings = { ...decision, cutoff: 'capacity' } as const;
  const places = listSize(rows, signs.concern, settings);
  // Those level with the least concerning student show no sign, so no lot is drawn among them to fill the list.
  const showsNoSign = (row: number): boolean =>
    places < rows.length && signs.concern[row] === signs.concern[rows.at(-1)!];
  const list = { study, stage, rows, isCurrent: true, signs };
  if (!isAllotted(settings)) {
    const listed = rows.subarray(0, places).filter((row) => !showsNoSign(row));
    return { ...list, flagged: flagsOf(study, listed) };
  }
  const allotment = allotted(study, settings, planOf(roster, settings, rows, places), showsNoSign);
  const flagged = flagsOf(study, allotment.allotted.subarray(0, allotment.size));
  return withFlags({ ...list, flagged, allotment }, flagged);
}

/** Whether a model gives a running term's students all one prediction, so that its list today would be a lottery. */
function hasNothingToGoBy({ study: { roster }, stage, rows, listing }: Shortlist): boolean {
  if (listing!.runs.length > 1 || isLookingBack(roster, stage)) return false;
  const running = rows.filter((row) => roster.terms[roster.term[row]].daysCovered < Infinity);
  return isFlat([pick(listing!.run.predictions, running)]);
}

async function byModelOrSigns(results: Results, signal?: AbortSignal): Promise<Shortlist> {
  const list = await byModel(results, signal);
  if (!hasNothingToGoBy(list)) return list;
  const instead = await bySigns(results, signal);
  return isFlat([pick(instead.signs!.concern, instead.rows)]) ? list : instead;
}

/** The list that is used, where it is by signs because the study's model has nothing to go by. */
export async function signsInPlaceOfModel(
  results: Results,
  signal?: AbortSignal,
): Promise<Shortlist | undefined> {
  const list = await shortlistOf(results, signal);
  return list.signs && list;
}

/** The same list with other students on it. Within each part the order is kept. */
export function withFlags(list: Shortlist, flagged: Uint8Array): Shortlist {
  const [on, off] = [1, 0].map((flag) => list.rows.filter((row) => flagged[row] === flag));
  const rows = new Int32Array(list.rows.length);
  rows.set(on);
  rows.set(off, on.length);
  return { ...list, rows, flagged };
}

function partsByStage({ rows, stage, listing }: Shortlist): RulesTask['parts'] {
  if (!listing) return [{ stage, rows }];
  return listing.runs.map(({ spec }, place) => ({
    stage: spec.stage,
    rows: rows.filter((row) => listing.runOf[row] === place),
  }));
}

export async function shortlistOf(results: Results, signal?: AbortSignal): Promise<Shortlist> {
  const { study } = results;
  const { isBySigns, rules = [] } = study.recipe;
  const list = await (isBySigns ? bySigns : byModelOrSigns)(results, signal);
  if (!list.isCurrent || !rules.length) return list;
  const parts = partsByStage(list);
  const key = ['rules met', rules, parts.map(({ stage, rows }) => [stage, rows.length])];
  const rulesMet = await study.cache.remembered(key, () =>
    study.run('rulesMet', { rules, parts }, { signal }),
  );
  const flagged = list.flagged.slice();
  for (const row of rulesMet.flatMap((met) => [...(met ?? [])])) flagged[row] = 1;
  const byRuleAlone = list.rows.filter((row) => flagged[row] > list.flagged[row]);
  return { ...withFlags(list, flagged), rulesMet, byRuleAlone };
}
