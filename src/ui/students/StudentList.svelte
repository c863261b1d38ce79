<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import { TOP } from '../../explain/reason';
  import type { Study } from '../../study/runner';
  import { explain } from '../../study/students/explain';
  import { inListOrder, nameOf, type Listing } from '../../study/students/listing';
  import { noteFacts } from '../../study/students/notes';
  import { byName, counted, decimal, percent, whole } from '../../text/format';
  import Check from '../parts/Check.svelte';
  import { labelled } from '../parts/options';
  import SelectField from '../parts/SelectField.svelte';
  import { Analysis } from '../state/analysis.svelte';
  import { downloadListWorkbook } from '../state/downloads';
  import { privacy } from '../state/privacy.svelte';
  import StudentView from './StudentView.svelte';

  const { study, listing, children }: { study: Study; listing: Listing; children: Snippet } = $props();

  const PAGE = 25;
  const SHOWN_REASONS = 2;
  const LIST_ORDER = { by: 'On the list', sign: 1 };
  const { roster } = $derived(study);
  const { run, earlier, risks, flagged } = $derived(listing);
  const isMark = $derived(roster.outcome.kind === 'mark');
  let set = $derived<'waiting' | 'tested'>(listing.waiting.length ? 'waiting' : 'tested');
  let onlyListed = $state(false);
  let search = $state('');
  let chosenOrder = $state.raw(LIST_ORDER);
  let opened = $state<number>();

  const change = (row: number): number => run.predictions[row] - (earlier?.predictions[row] ?? NaN);
  const shownName = (row: number): string => (privacy.hidesNames ? `Student ${row + 1}` : nameOf(study, row));
  const orders: Record<string, (a: number, b: number) => number> = $derived({
    Student: (a, b) => byName(nameOf(study, a), nameOf(study, b)),
    [LIST_ORDER.by]: () => 0,
    ...(isMark && { 'Predicted mark': (a: number, b: number) => run.predictions[a] - run.predictions[b] }),
    [isMark ? 'Risk of failing' : 'Risk']: (a, b) => risks[b] - risks[a],
    ...(earlier && { Change: (a: number, b: number) => (change(a) || 0) - (change(b) || 0) }),
  });
  // The first stage has no column of changes to sort by.
  const sorting = $derived(chosenOrder.by in orders ? chosenOrder : LIST_ORDER);
  const sorted = $derived.by(() => {
    const rows = inListOrder(listing, listing[set]);
    if (sorting.by !== LIST_ORDER.by) rows.sort(orders[sorting.by]);
    return sorting.sign < 0 ? rows.reverse() : rows;
  });
  const found = $derived.by(() => {
    const wanted = search.trim().toLowerCase();
    const matches = (row: number): boolean =>
      roster.identity.some(({ values }) => values[row].toLowerCase().includes(wanted));
    return sorted.filter((row) => (!onlyListed || flagged[row]) && (!wanted || matches(row)));
  });
  // Back to the first page whenever the rows change.
  let first = $derived<number>(found && 0);
  const page = $derived(found.slice(first, first + PAGE));
  const reasons = new Analysis((signal) => explain(study, run, page, TOP, signal));

  function reasonsOf(row: number): string {
    const own = reasons.current?.find((each) => each.row === row);
    if (!own) return reasons.failure ? '–' : '…';
    const concerns = noteFacts(study, own).top.filter(({ isConcern }) => isConcern);
    const labels = concerns.slice(0, SHOWN_REASONS).map(({ source }) => source.label);
    return labels.join('; ') || 'None';
  }

  const signed = (value: number): string =>
    (isMark ? decimal(value) : counted(Math.round(100 * value), 'point')).replace(/^(?=.*[1-9])\d/, '+$&');

  async function open(row: number | undefined): Promise<void> {
    const target = row === undefined ? `student-${opened}` : 'student-heading';
    opened = row;
    await tick();
    document.getElementById(target)?.focus();
  }
</script>

{#if opened !== undefined && !Number.isNaN(risks[opened])}
  <button onclick={() => open(undefined)}>Back to the list</button>
  <StudentView {study} {listing} row={opened} name={shownName(opened)} />
{:else}
  <div class="row">
    {@render children()}
    {#if listing.waiting.length && listing.tested.length}
      <SelectField
        label="Show"
        value={set}
        options={labelled({ waiting: 'No outcome yet', tested: 'Tested, with an outcome' })}
        onchange={(value) => (set = value)}
      />
    {/if}
    <label class="field">
      <span>Search</span><input
        type="search"
        class={{ masked: privacy.hidesNames }}
        autocomplete="off"
        bind:value={search}
      />
    </label>
    <Check label="Only those on the list" checked={onlyListed} onchange={(isOn) => (onlyListed = isOn)} />
    <button onclick={downloadListWorkbook}>Download as xlsx</button>
  </div>
  <div class="scroll" aria-busy={reasons.isPending}>
    <table>
      <thead>
        <tr>
          {#each Object.keys(orders) as by (by)}
            <th
              scope="col"
              aria-sort={by === sorting.by ? (sorting.sign > 0 ? 'ascending' : 'descending') : undefined}
            >
              <button
                class="link"
                onclick={() => (chosenOrder = { by, sign: by === sorting.by ? -sorting.sign : 1 })}
              >
                {by}{by === sorting.by ? (sorting.sign > 0 ? ' ▴' : ' ▾') : ''}
              </button>
            </th>
          {/each}
          <th scope="col">Main concerns</th>
        </tr>
      </thead>
      <tbody>
        {#each page as row (row)}
          <tr class={{ marked: flagged[row] }}>
            <th scope="row">
              <button id="student-{row}" class="link" onclick={() => open(row)}>{shownName(row)}</button>
            </th>
            <td>{flagged[row] ? 'Yes' : 'No'}</td>
            {#if isMark}<td class="figure">
                {decimal(run.predictions[row])}
                <span class="quiet">({decimal(run.lower![row])} to {decimal(run.upper![row])})</span>
              </td>{/if}
            <td class="figure">
              {risks[row] > 0.99 ? 'over 99%' : risks[row] < 0.01 ? 'under 1%' : percent(risks[row])}
            </td>
            {#if earlier}<td class="figure">{signed(change(row))}</td>{/if}
            <td>{reasonsOf(row)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <div class="row">
    <button disabled={!first} onclick={() => (first -= PAGE)}>Previous</button>
    <button disabled={first + PAGE >= found.length} onclick={() => (first += PAGE)}>Next</button>
    <p class="quiet" role="status">
      {found.length
        ? `${whole(first + 1)} to ${whole(first + page.length)} of ${whole(found.length)}`
        : 'No student matches.'}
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

  th button {
    margin-left: -0.4rem;
    font-weight: inherit;
  }
</style>
