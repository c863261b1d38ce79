import { PRICES } from '../decide/settings';
import type { ColumnSettings, TableSettings, TermSettings } from '../roster/resolved';
import type { ColumnDraft, TableDraft, TermDraft } from '../roster/settings';
import type { DecisionRecipe, Recipe } from './recipe';
import { FORMAT, type Draft } from './schema';

const without = <Whole extends object, Key extends keyof Whole>(
  whole: Whole,
  keys: Key[],
): Omit<Whole, Key> =>
  Object.fromEntries(Object.entries(whole).filter(([key]) => !keys.includes(key as Key))) as Omit<Whole, Key>;

/** What a table's cells come to is worked out again from its own entry. */
function writtenTables(table: TableSettings): TableDraft[] {
  const { cells, sections = [], ofLogs } = table.found;
  if (ofLogs) return [];
  if (cells) return cells.timeColumn ? [] : [without(table, ['found', 'resource', 'count'])];
  return [without(table, ['found']), ...sections.map(({ draft }) => draft)];
}

/** Next week's files will say again how far a running term has got. */
function writtenTerm({
  name,
  id,
  tables,
  start,
  end,
  running,
  saidFinished,
  emptyResults,
  items,
}: TermSettings): TermDraft {
  return {
    name,
    id,
    tables: tables.flatMap(writtenTables),
    start,
    end: running ? undefined : end,
    asOf: saidFinished ? false : running?.asOf,
    unmarked: saidFinished?.unmarked,
    emptyResults,
    ...items,
  };
}

/** A column that only shapes the test keeps no type, in case it is freed from that. */
function writtenColumn(column: ColumnSettings): ColumnDraft {
  const { barred, label, proposed } = column;
  if (barred === 'design') return { label, protected: column.protected, proposed };
  if (barred === 'outreach') return { label, levelLabels: column.levelLabels, proposed };
  return without(column, ['barred', 'isScore', 'isGraded']);
}

/** Terms are cohorts without being named as such. */
function writtenCohorts(recipe: Recipe): Draft['cohorts'] {
  const cohorts = recipe.intakes ?? recipe.cohorts;
  if (!cohorts || cohorts.areTerms) return null;
  return { column: cohorts.column, order: cohorts.isInTime ? cohorts.order : null };
}

/** How far the records reach is left to each export. */
function writtenFollowUp({ followUp }: Recipe): Draft['followUp'] {
  const { given, horizons, horizon = null, breaks, finished, calendar, inferredFor } = followUp;
  const written = {
    ...given,
    ...(horizons && { horizon, breaks, finished }),
    ...(calendar && { firstMonth: calendar.firstMonth }),
    ...(inferredFor.length > 0 && { infersLeaving: true }),
  };
  return Object.keys(written).length ? written : undefined;
}

function writtenDecision(decision: DecisionRecipe): Draft['decision'] {
  return without(decision, [
    'givenPrices',
    ...PRICES.filter((price) => !decision.givenPrices.includes(price)),
  ]);
}

/** What only an outcome can settle stays open, to be proposed or asked when the term has ended. */
function withStudyOpen(draft: Draft, recipe: Recipe): Draft {
  // Work that has no marks yet looks like a category.
  const isSettled = (column: ColumnDraft): boolean =>
    !column.proposed || column.type === 'number' || !!column.shown || !!column.protected;
  const columns = Object.entries(draft.columns!)
    .filter(([name, column]) => isSettled(column) || recipe.columns[name].isGraded !== undefined)
    .map(([name, column]) => [name, column.knownFrom === null ? without(column, ['knownFrom']) : column]);
  return {
    ...without(draft, ['stages', 'validation', 'otherColumns', 'bestStage', 'featureSets', 'followUp']),
    outcome: draft.outcome!.column ? without(draft.outcome!, ['event']) : undefined,
    cohorts: draft.cohorts ?? undefined,
    leftAt: draft.leftAt ?? undefined,
    columns: Object.fromEntries(columns),
  };
}

/** The draft that gives this recipe with no proposal and no default, so that a change of either alters nothing. */
export function writtenIn(recipe: Recipe): Draft {
  const { terms, columns, decision, bestStage, stages, history } = recipe;
  const isOpenEnded = stages.every((stage) => typeof stage === 'number' && stage <= bestStage.last);
  const draft: Draft = {
    earlymark: FORMAT,
    ...without(recipe, [
      'valuesOfLeaving',
      'isLeftAtProposed',
      'opening',
      'knownResources',
      'intakes',
      'termDays',
      'resultsToCome',
      'isBySigns',
    ]),
    terms: terms
      .map(writtenTerm)
      .map((term) => ({ ...term, tables: [...term.tables, ...(history?.furtherTables ?? [])] })),
    history: history?.given,
    followUp: writtenFollowUp(recipe),
    columns: Object.fromEntries(
      Object.entries(columns).map(([name, column]) => [name, writtenColumn(column)]),
    ),
    cohorts: writtenCohorts(recipe),
    decision: writtenDecision(decision),
    bestStage: { ...bestStage, last: isOpenEnded ? null : bestStage.last },
  };
  // As a file would give it back: with no key whose value is undefined.
  return JSON.parse(JSON.stringify(recipe.isBySigns ? withStudyOpen(draft, recipe) : draft));
}
