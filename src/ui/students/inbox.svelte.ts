import { statusesIn, type ContactStatus, type Status } from '../../results/contact-status';
import type { ThisWeek } from '../../results/this-week';
import { named } from '../../roster/columns';
import { noteTexts } from '../../roster/notes';
import { privacy } from '../state/privacy.svelte';
import { todaysDate } from '../state/today';
import { workbench } from '../state/workbench.svelte';
import { nameColumn, shownColumn } from './columns';
import { isSet, matching, passing, type Filter } from './filters';
import type { ListColumns } from './layout';
import { linesOf } from './lines';
import { modelColumns } from './model-columns';
import { shownName } from './names';
import { sortedRows, type Sorting } from './sorting';
import { someAsides } from './standing';
import { statusColumn } from './status-column';
import { filterableVariables, listedVariables } from './variables';

type Test = (row: number) => boolean;

const NO_STATUSES = new Map<number, ContactStatus>();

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
  onlyStatuses = $state.raw<Status[]>([]);
  sorting = $state.raw<Sorting>();
  /** The student whom the keys move on from, and whom the panel is about. */
  private chosen = $state<number>();
  private wantsPanel = $state(false);
  /** The order before a change by hand moved the chosen student, so that the keys go on from where they were. */
  private orderBefore?: Int32Array;
  /** Someone who has just been contacted stays under a filter by status, until the user moves on. */
  private held = $state<{ row: number; viewKey: string }>();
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
  private readonly contacts = $derived(workbench.inputs.memory.contacts);
  /** Past students have none. */
  readonly statuses: Map<number, ContactStatus> = $derived(
    this.list.isCurrent ? statusesIn(this.contacts, this.list.study, todaysDate()) : NO_STATUSES,
  );
  readonly statusAt = (row: number): Status => this.statuses.get(row)?.status ?? 'notContacted';

  readonly columns: ListColumns = $derived({
    name: nameColumn(this.roster, someAsides(this.list)),
    shown: this.shown.map((variable) => shownColumn(this.roster, variable)),
    status: statusColumn(this.list, this.statuses),
    figures: modelColumns(this.list),
    hasActivity: !!this.roster.activity && this.list.stage.endDay >= 7,
  });
  readonly sortable = $derived(
    [this.columns.name, this.columns.status, ...this.columns.figures, ...this.columns.shown].filter(
      (column) => column !== undefined,
    ),
  );
  readonly sortedBy = $derived(this.sortable.find(({ id }) => id === this.sorting?.by));
  private readonly sorted = $derived(
    this.sortedBy ? sortedRows(this.everyone, this.sortedBy, this.sorting!.isDescending) : this.everyone,
  );

  private readonly tests: Test[] = $derived.by(() => {
    const { list } = this;
    const tests = this.filters.map((filter) => passing(named(this.filterable, filter.column)!, filter));
    if (this.isOnlyListed) tests.push((row) => list.flagged[row] === 1);
    if (this.isOnlyNoted) tests.push(among(this.notes));
    if (this.onlyStatuses.length && list.isCurrent) tests.push(this.inStatus());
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
    JSON.stringify([
      this.search,
      this.filters,
      this.isOnlyListed,
      this.isOnlyNoted,
      this.onlyStatuses,
      this.sorting,
    ]),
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
    this.onlyStatuses = [];
  }

  choose(row: number | undefined): void {
    if (row !== this.held?.row) this.held = undefined;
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

  /** Keeps a student under the cursor while their entries change. */
  hold(row: number): void {
    if (this.held?.row === row && this.held.viewKey === this.viewKey) return;
    this.orderBefore = this.lines.rows;
    this.chosen = row;
    this.held = { row, viewKey: this.viewKey };
  }

  /** Moves by so many students, as far as the list goes. */
  move(steps: number): void {
    if (this.held && this.held.viewKey !== this.viewKey) this.orderBefore = undefined;
    const rows = this.orderBefore ?? this.lines.rows;
    const place = rows.indexOf(this.opened ?? this.cursor!);
    const next = rows[Math.max(0, Math.min(rows.length - 1, place + steps))];
    this.choose(this.lines.rows.includes(next) ? next : (this.cursor ?? this.chosen));
  }

  private inStatus(): Test {
    const { onlyStatuses, statuses } = this;
    const held = this.held?.viewKey === this.viewKey ? this.held.row : undefined;
    return (row) => row === held || onlyStatuses.includes(statuses.get(row)?.status ?? 'notContacted');
  }

  private searched(): Test {
    const { notes, roster } = this;
    const { hidesNames } = privacy;
    const besides = (row: number): string | undefined =>
      hidesNames ? shownName(roster, row) : notes.get(row);
    return matching(roster, this.shown, this.search, besides);
  }
}
