import type { ThisWeek } from '../../results/this-week';
import { named } from '../../roster/columns';
import { noteTexts } from '../../roster/notes';
import { privacy } from '../state/privacy.svelte';
import { workbench } from '../state/workbench.svelte';
import { nameColumn, shownColumn } from './columns';
import { isSet, matching, passing, type Filter } from './filters';
import type { ListColumns } from './layout';
import { linesOf } from './lines';
import { modelColumns } from './model-columns';
import { shownName } from './names';
import { sortedRows, type Sorting } from './sorting';
import { someAsides } from './standing';
import { filterableVariables, listedVariables } from './variables';

type Test = (row: number) => boolean;

const among =
  (byRow: Map<number, unknown>): Test =>
  (row) =>
    byRow.has(row);

/** How the user is looking at a list, and the lines that come of it. None of it changes who is listed. */
export class Inbox {
  search = $state('');
  filters = $state.raw<Filter[]>([]);
  isOnlyListed = $state(false);
  isOnlyNoted = $state(false);
  sorting = $state.raw<Sorting>();
  /** The student whom the keys move on from, and whom the panel is about. */
  private chosen = $state<number>();
  private wantsPanel = $state(false);
  /** The order before a change by hand moved the chosen student, so that the keys go on from where they were. */
  private orderBefore?: Int32Array;
  private current!: () => ThisWeek;

  constructor(current: () => ThisWeek) {
    this.current = current;
  }

  readonly list = $derived(this.current());
  readonly roster = $derived(this.list.study.roster);
  readonly everyone = $derived(this.list.rows);
  readonly alsoShown = $derived(this.list.study.recipe.alsoShown);
  readonly shown = $derived(listedVariables(this.roster, this.alsoShown));
  readonly filterable = $derived(filterableVariables(this.roster, this.alsoShown));
  readonly notes = $derived(noteTexts(workbench.inputs.notes, this.roster));

  readonly columns: ListColumns = $derived({
    name: nameColumn(this.roster, someAsides(this.list)),
    shown: this.shown.map((variable) => shownColumn(this.roster, variable)),
    figures: modelColumns(this.list),
    hasActivity: !!this.roster.activity && this.list.stage.endDay >= 7,
  });
  readonly sortable = $derived([this.columns.name, ...this.columns.figures, ...this.columns.shown]);
  readonly sortedBy = $derived(this.sortable.find(({ id }) => id === this.sorting?.by));
  private readonly sorted = $derived(
    this.sortedBy ? sortedRows(this.everyone, this.sortedBy, this.sorting!.isDescending) : this.everyone,
  );

  private readonly tests: Test[] = $derived.by(() => {
    const { list } = this;
    const tests = this.filters.map((filter) => passing(named(this.filterable, filter.column)!, filter));
    if (this.isOnlyListed) tests.push((row) => list.flagged[row] === 1);
    if (this.isOnlyNoted) tests.push(among(this.notes));
    if (this.search.trim()) tests.push(this.searched());
    return tests;
  });
  readonly isNarrowed = $derived(this.tests.length > 0);

  readonly lines = $derived.by(() => {
    const { list, sorted, tests } = this;
    const found = tests.reduce((rows, test) => rows.filter(test), sorted);
    return linesOf(list, found, tests.length ? [] : list.departed);
  });

  /** It changes when the list is to be read again from the top. */
  readonly viewKey = $derived(
    JSON.stringify([this.search, this.filters, this.isOnlyListed, this.isOnlyNoted, this.sorting]),
  );

  /** The student in the panel, who stays there when a filter leaves them out. */
  readonly opened = $derived(
    this.wantsPanel && this.everyone.includes(this.chosen!) ? this.chosen : undefined,
  );
  readonly isOpen = $derived(this.opened !== undefined);
  /** The row that Tab stops at. */
  readonly cursor: number | undefined = $derived(
    this.lines.rows.includes(this.chosen!) ? this.chosen : this.lines.rows[0],
  );
  readonly cursorPlace = $derived(this.lines.codes.indexOf(this.cursor!));

  setFilter(filter: Filter): void {
    const others = this.filters.filter(({ column }) => column !== filter.column);
    this.filters = isSet(filter) ? [...others, filter] : others;
  }

  showAll(): void {
    this.search = '';
    this.filters = [];
    this.isOnlyListed = false;
    this.isOnlyNoted = false;
  }

  choose(row: number | undefined): void {
    this.chosen = row;
    this.orderBefore = undefined;
  }

  open(row: number): void {
    this.choose(row);
    this.wantsPanel = true;
  }

  close(): void {
    this.wantsPanel = false;
  }

  holdPlace(): void {
    this.orderBefore ??= this.lines.rows;
  }

  /** Moves by so many students, as far as the list goes. */
  move(steps: number): void {
    const rows = this.orderBefore ?? this.lines.rows;
    const place = rows.indexOf(this.opened ?? this.cursor!);
    const next = rows[Math.max(0, Math.min(rows.length - 1, place + steps))];
    this.choose(this.lines.rows.includes(next) ? next : (this.cursor ?? this.chosen));
  }

  private searched(): Test {
    const { notes, roster } = this;
    const { hidesNames } = privacy;
    const besides = (row: number): string | undefined =>
      hidesNames ? shownName(roster, row) : notes.get(row);
    return matching(roster, this.shown, this.search, besides);
  }
}
