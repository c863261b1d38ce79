<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import { TOP } from '../../explain/reason';
  import { explainListed } from '../../results/explain';
  import { nameOf, type Listing } from '../../results/listing';
  import { checkOf, shownRiskOf } from '../../results/risk-check';
  import { runBehind } from '../../results/risks';
  import { naturally } from '../../roster/cells';
  import { improvement } from '../../roster/direction';
  import type { Stage } from '../../roster/roster';
  import { shownColumns, shownText } from '../../roster/shown';
  import { inListOrder } from '../../score/listing';
  import type { Study } from '../../study/study';
  import { byName, decimal, whole } from '../../text/format';
  import { say } from '../../text/say';
  import { reasonLabel } from '../../wording/reasons';
  import { riskText } from '../../wording/risks';
  import { stageLabel } from '../../wording/stages';
  import { noteFacts } from '../../wording/student-notes';
  import { labelled } from '../parts/options';
  import { Analysis } from '../state/analysis.svelte';
  import { downloadOutput } from '../state/downloads';
  import { privacy } from '../state/privacy.svelte';
  import Check from '../parts/Check.svelte';
  import SelectField from '../parts/SelectField.svelte';
  import RiskBands from './RiskBands.svelte';
  import { shownCell } from './shown-cell';
  import StudentView from './StudentView.svelte';

  const { study, listing, children }: { study: Study; listing: Listing; children: Snippet } = $props();

  interface Order {
    label: string;
    compare(a: number, b: number): number;
    /** Whether it puts the highest figure first. */
    isDescending?: boolean;
  }

  const ARROWS = { ascending: ' ▴', descending: ' ▾' };
  const PAGE = 25;
  const SHOWN_REASONS = 2;
  const LIST_ORDER = { by: 'list', sign: 1 };
  const { roster } = $derived(study);
  const { run, earlier, risks, flagged } = $derived(listing);
  const shown = $derived(shownColumns(roster));
  const isMark = $derived(roster.outcome.kind === 'mark');
  let set = $derived<'waiting' | 'tested'>(listing.waiting.length ? 'waiting' : 'tested');
  let onlyListed = $state(false);
  let search = $state('');
  let chosenOrder = $state.raw(LIST_ORDER);
  let opened = $state<number>();

  const stageOf = (row: number): Stage => runBehind(listing, row).spec.stage;
  const markOf = (row: number): number => runBehind(listing, row).predictions[row];
  const change = (row: number): number => run.predictions[row] - (earlier?.predictions[row] ?? NaN);
  const shownName = (row: number): string =>
    privacy.hidesNames ? say('stepStudents.anonymous', { number: String(row + 1) }) : nameOf(study, row);
  const orders: Record<string, Order> = $derived({
    name: {
      label: say('stepStudents.column.name'),
      compare: (a, b) => byName(nameOf(study, a), nameOf(study, b)),
    },
    ...Object.fromEntries(
      shown.map((column): [string, Order] => [
        `shown ${column.name}`,
        { label: column.label, compare: (a, b) => naturally(shownText(column, a), shownText(column, b)) },
      ]),
    ),
    ...(listing.runs.length > 1 && {
      stage: {
        label: say('stepHistory.completed'),
        compare: (a, b) => stageOf(a).number - stageOf(b).number,
      },
    }),
    list: { label: say('stepStudents.column.list'), compare: () => 0 },
    ...(isMark && {
      mark: {
        label: say('stepStudents.column.mark'),
        compare: (a, b) => improvement(roster, markOf(a) - markOf(b)),
        isDescending: roster.lowerIsBetter,
      },
    }),
    risk: {
      label: isMark ? say('stepStudents.column.riskOfFailing') : say('stepStudents.column.risk'),
      compare: (a, b) => risks[b] - risks[a],
    },
    ...(earlier && {
      change: {
        label: say('stepStudents.column.change'),
        compare: (a, b) => improvement(roster, (change(a) || 0) - (change(b) || 0)),
        isDescending: roster.lowerIsBetter,
      },
    }),
  });
  // The first stage has no column of changes to sort by.
  const sorting = $derived(chosenOrder.by in orders ? chosenOrder : LIST_ORDER);
  const direction = $derived(
    sorting.sign > 0 === !orders[sorting.by].isDescending ? 'ascending' : 'descending',
  );
  const sorted = $derived.by(() => {
    const rows = inListOrder(listing, listing[set]);
    if (sorting.by !== LIST_ORDER.by) rows.sort(orders[sorting.by].compare);
    return sorting.sign < 0 ? rows.reverse() : rows;
  });
  const found = $derived.by(() => {
    const wanted = search.trim().toLowerCase();
    const holds = (text: string): boolean => text.toLowerCase().includes(wanted);
    const matches = (row: number): boolean =>
      roster.identity.some(({ values }) => holds(values[row])) ||
      shown.some((column) => holds(shownText(column, row)));
    return sorted.filter((row) => (!onlyListed || flagged[row]) && (!wanted || matches(row)));
  });
  // Back to the first page whenever the rows change.
  let first = $derived<number>(found && 0);
  const page = $derived(found.slice(first, first + PAGE));
  const reasons = new Analysis((signal) => explainListed(study, listing, page, TOP, signal));

  function reasonsOf(row: number): string {
    const own = reasons.current?.find((each) => each.row === row);
    if (!own) return reasons.failure ? '–' : '…';
    const concerns = noteFacts(study, own).top.filter(({ isConcern }) => isConcern);
    const labels = concerns.slice(0, SHOWN_REASONS).map(reasonLabel);
    return labels.join('; ') || say('common.none');
  }

  const withPlus = (figure: string): string => figure.replace(/^(?=.*[1-9])\d/, '+$&');

  function changeText(row: number): string {
    if (isMark) return withPlus(decimal(change(row)));
    const count = Math.round(100 * change(row));
    return say('stepStudents.points', { count, figure: withPlus(whole(count)) });
  }

  async function open(row: number | undefined): Promise<void> {
    const target = row === undefined ? `student-${opened}` : 'student-heading';
    opened = row;
    await tick();
    document.getElementById(target)?.focus();
  }
</script>

{#if opened !== undefined && !Number.isNaN(risks[opened])}
  <button onclick={() => open(undefined)}>{say('stepStudents.backToList')}</button>
  <StudentView {study} {listing} row={opened} name={shownName(opened)} />
{:else}
  <div class="row">
    {@render children()}
    {#if listing.waiting.length && listing.tested.length}
      <SelectField
        label={say('stepStudents.show')}
        value={set}
        options={labelled({ waiting: say('stepStudents.waiting'), tested: say('stepStudents.tested') })}
        onchange={(value) => (set = value)}
      />
    {/if}
    <label class="field">
      <span>{say('stepStudents.search')}</span><input
        type="search"
        class={{ masked: privacy.hidesNames }}
        autocomplete="off"
        bind:value={search}
      />
    </label>
    <Check
      label={say('stepStudents.onlyThoseOnList')}
      checked={onlyListed}
      onchange={(isOn) => (onlyListed = isOn)}
    />
    <button onclick={() => downloadOutput('workbook')}>{say('stepStudents.downloadAsXlsx')}</button>
  </div>
  <RiskBands check={checkOf(study, listing)} />
  <div class="scroll" aria-busy={reasons.isPending}>
    <table>
      <thead>
        <tr>
          {#each Object.entries(orders) as [by, { label }] (by)}
            <th scope="col" aria-sort={by === sorting.by ? direction : undefined}>
              <button
                class="link"
                onclick={() => (chosenOrder = { by, sign: by === sorting.by ? -sorting.sign : 1 })}
              >
                {label}{by === sorting.by ? ARROWS[direction] : ''}
              </button>
            </th>
          {/each}
          <th scope="col">{say('stepStudents.mainConcerns')}</th>
        </tr>
      </thead>
      <tbody>
        {#each page as row (row)}
          <tr>
            <th scope="row">
              <button id="student-{row}" class="link" onclick={() => open(row)}>{shownName(row)}</button>
            </th>
            {#each shown as column (column.name)}<td class="shown">
                {shownCell(roster, column, row)}
              </td>{/each}
            {#if orders.stage}<td>{stageLabel(stageOf(row))}</td>{/if}
            <td>
              <span class={['badge', { accent: flagged[row] }]}>
                {say(flagged[row] ? 'common.yes' : 'common.no')}
              </span>
            </td>
            {#if isMark}<td class="figure">
                {decimal(markOf(row))}
                <span class="quiet">
                  {say('stepStudents.interval', {
                    lower: decimal(runBehind(listing, row).lower![row]),
                    upper: decimal(runBehind(listing, row).upper![row]),
                  })}
                </span>
              </td>{/if}
            <td class="figure">
              {riskText(shownRiskOf(study, listing, row))}
            </td>
            {#if earlier}<td class="figure">{changeText(row)}</td>{/if}
            <td class="reasons">{reasonsOf(row)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <div class="row">
    <button data-repeats disabled={!first} onclick={() => (first -= PAGE)}>
      {say('stepStudents.previous')}
    </button>
    <button data-repeats disabled={first + PAGE >= found.length} onclick={() => (first += PAGE)}>
      {say('stepStudents.next')}
    </button>
    <p class="quiet" role="status">
      {found.length
        ? say('stepStudents.page', { first: first + 1, last: first + page.length, count: found.length })
        : say('stepStudents.noMatch')}
    </p>
  </div>
{/if}

<style>
  table {
    width: 100%;
  }

  /* Not a password box, which the browser would offer to fill in and to store. */
  .masked {
    -webkit-text-security: disc;
  }

  .figure,
  th {
    white-space: nowrap;
  }

  .figure {
    font-variant-numeric: tabular-nums;
  }

  .shown {
    min-width: 8rem;
  }

  .reasons {
    min-width: 16rem;
  }

  th button {
    margin-left: calc(-1 * var(--space-1));
    font-size: inherit;
  }

  thead th {
    vertical-align: middle;
  }

  thead button {
    color: inherit;
  }

  [aria-sort] {
    color: var(--ink);
  }
</style>
