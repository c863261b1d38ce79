import { build } from '../build/build';
import { describe } from '../describe/describe';
import type { ModelNeeds, Sighting } from '../describe/inquiry';
import { obstacleOf } from '../describe/question';
import type { Reading } from '../describe/reading';
import { sourcesOf, type Model } from '../model/model';
import type { Table } from '../read/table';
import { dataPart } from '../recipe/edit';
import type { Draft } from '../recipe/schema';
import { sizeIn, type WeekRecord } from '../results/weeks/memory';
import type { ByHand } from '../roster/person';
import type { Roster } from '../roster/roster';
import { isRunning, withIds, type DataDraft } from '../roster/settings';
import type { Inputs, OpenFile } from './inputs';

/** The part of the inputs that decides the roster. */
export interface RosterRequest {
  files: OpenFile[];
  draft: DataDraft;
  byHand: ByHand;
  model?: ModelNeeds;
  sightings: Sighting[];
}

/** The reading, with the roster that its settings give. */
export interface ReadRoster extends Reading {
  roster?: Roster;
}

/** A model says how its columns are read and its list is made fair. The rest is the user's. */
export function draftInForce({ draft, model }: Pick<Inputs, 'draft' | 'model'>): Draft {
  if (!model) return draft;
  const { settings } = model;
  const { remedy, equalise, aim, method: own } = settings.decision ?? {};
  const chosen = draft.decision?.method;
  return {
    ...settings,
    terms: draft.terms,
    where: draft.where,
    outreach: draft.outreach,
    workers: draft.workers,
    sameAs: { ...settings.sameAs, ...draft.sameAs },
    notes: { ...settings.notes, ...draft.notes },
    alsoShown: draft.alsoShown ?? settings.alsoShown,
    rules: draft.rules,
    report: draft.report,
    minimumCount: draft.minimumCount ?? settings.minimumCount,
    decision: {
      ...settings.decision,
      ...draft.decision,
      ...{ remedy, equalise, aim },
      method: chosen && settings.methods?.includes(chosen) ? chosen : own,
    },
  };
}

const needsOf = ({ resources, stages, where }: Model): ModelNeeds => ({
  resources,
  where,
  usesActivity: sourcesOf(stages).some(({ group }) => group === 'activity'),
});

const gradebooksIn = ({ exports }: WeekRecord): string[] =>
  exports.filter(({ kind }) => kind !== 'activity').map(({ stamp }) => stamp);

/** Of a running term, only the gradebooks that have been replaced count. So a new record reads nothing again. */
function sightingsIn({ files, draft, memory }: Inputs): Sighting[] {
  const sizes = files.map(({ file }) => file.size);
  const isOpen = (week: WeekRecord): boolean =>
    gradebooksIn(week).every((stamp) => sizes.includes(sizeIn(stamp)));
  return withIds(draft.terms).flatMap((each): Sighting[] => {
    const term = each.id!;
    const own = memory.weeks.filter((week) => week.term === term && week.isRunning);
    const hasUnmarked = own.some(({ unmarked }) => unmarked > 0);
    const sightingOf = (week: WeekRecord): Sighting => {
      const { days, until, downloaded, marked } = week;
      return { term, days, until, downloaded, marked, hasUnmarked, isOpen: isOpen(week) };
    };
    if (!isRunning(each)) return own.map(sightingOf);
    // A newer log beside the same gradebook shows nothing more of the marks.
    const isFirstOfGradebook = (week: WeekRecord, i: number): boolean =>
      !i || gradebooksIn(week).join() !== gradebooksIn(own[i - 1]).join();
    const replaced = own.filter(isFirstOfGradebook).filter((week) => !isOpen(week));
    if (replaced.length) return replaced.map(sightingOf);
    return hasUnmarked ? [{ term, marked: [], hasUnmarked }] : [];
  });
}

export const rosterRequest = (inputs: Inputs): RosterRequest => ({
  files: inputs.files,
  draft: dataPart(draftInForce(inputs)),
  byHand: inputs.byHand,
  model: inputs.model && needsOf(inputs.model),
  sightings: sightingsIn(inputs),
});

export function readRoster(tables: Table[], { draft, byHand, model, sightings }: RosterRequest): ReadRoster {
  const reading = describe(tables, draft, byHand, model, sightings);
  try {
    return { ...reading, roster: reading.settings && build(reading.settings, tables, byHand) };
  } catch (cause) {
    return { ...reading, obstacle: obstacleOf(cause) };
  }
}
