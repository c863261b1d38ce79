<!-- Asks which column of a contact table is which, with its first cells under each. -->
<script lang="ts">
  import {
    doubtfulDate,
    matchedCount,
    proposedMapping,
    studentChoices,
    studentColumns,
    withTable,
  } from '../../../outreach/workbooks/contact-table';
  import type { DateOrder } from '../../../read/dates';
  import { textAt } from '../../../read/dictionary';
  import { FIELDS } from '../../../read/layouts/own-workbook';
  import type { Table } from '../../../read/table';
  import { enrolledIn } from '../../../results/weeks/register';
  import type { Mapping } from '../../../results/weeks/returns';
  import { columnOf, titleOf } from '../../../roster/columns';
  import { say } from '../../../text/say';
  import SelectField from '../../parts/SelectField.svelte';
  import { merging } from '../../state/merging.svelte';
  import { openAsData } from '../../state/open-files';
  import { privacy } from '../../state/privacy.svelte';
  import { workbench } from '../../state/workbench.svelte';

  const { table, file }: { table: Table; file?: File } = $props();

  const ROWS_SHOWN = 3;
  const ORDERS: (DateOrder & `${'day' | 'month'}-first`)[] = ['day-first', 'month-first'];
  const id = $props.id();
  const people = $derived(workbench.study && enrolledIn(workbench.study));
  let changes = $state.raw<Partial<Mapping>>({});
  const proposed = $derived(people && proposedMapping(table, people));
  const mapping = $derived(proposed && { ...proposed, ...changes });
  const student = $derived(mapping?.student);
  const found = $derived(student && matchedCount(table, people!, student));
  const doubt = $derived(mapping && doubtfulDate(table, mapping));
  const columns = $derived([
    { value: undefined, label: say('workbooks.table.none') },
    ...table.columns.map(({ name }) => ({ value: name, label: name })),
  ]);

  const close = (): unknown => (merging.offered = merging.offered.slice(1));

  function add(): void {
    const confirmed = mapping!;
    merging.files++;
    merging.apply((memory) => withTable(memory, table, confirmed));
    close();
  }

  function useAsData(): void {
    void openAsData([file!]);
    merging.offered = merging.offered.filter((each) => each.file !== file);
  }
</script>

{#snippet cells(names: string[])}
  {#if !privacy.hidesNames}
    {#each { length: Math.min(ROWS_SHOWN, table.rowCount) }, row}
      <p class="cell">{names.map((name) => textAt(columnOf(table, name), row)).join(' ')}</p>
    {/each}
  {/if}
{/snippet}

<section class="card" aria-labelledby={id}>
  <h3 {id}>{say('workbooks.table.title', { file: titleOf(table) })}</h3>
  {#if mapping && people}
    <p class="quiet">{say('workbooks.table.about')}</p>
    <div class="fields">
      <div>
        <SelectField
          label={say('workbooks.table.student')}
          value={mapping.student[0]}
          options={studentChoices(table).map((names) => ({ value: names, label: names.join(' + ') }))}
          onchange={(names) => (changes = { ...changes, student: studentColumns(table, people, names) })}
        />
        {@render cells(mapping.student[0])}
      </div>
      {#each FIELDS as field (field)}
        <div>
          <SelectField
            label={say(`contacts.field.${field}`)}
            value={mapping[field]}
            options={columns}
            onchange={(name) => (changes = { ...changes, [field]: name })}
          />
          {@render cells(mapping[field] ? [mapping[field]] : [])}
        </div>
      {/each}
    </div>
    <p>{say('workbooks.table.matches', { found: found!, rows: table.rowCount })}</p>
    {#if doubt}
      <div class="row">
        <SelectField
          label={say('workbooks.table.order', { text: doubt })}
          value={mapping.order}
          options={[
            { value: undefined, label: say('stepData.choose') },
            ...ORDERS.map((value) => ({ value, label: say(`workbooks.table.order.${value}`) })),
          ]}
          onchange={(order) => (changes = { ...changes, order })}
        />
      </div>
    {/if}
  {:else}
    <p class="quiet">{say('workbooks.table.needsClass')}</p>
  {/if}
  <div class="row">
    <button class="primary" disabled={!mapping?.date || (!!doubt && !mapping.order)} onclick={add}>
      {say('workbooks.table.add')}
    </button>
    {#if file}<button onclick={useAsData}>{say('workbooks.table.asData')}</button>{/if}
    <button class="ghost" onclick={close}>{say('shell.cancel')}</button>
  </div>
</section>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
    gap: var(--space-3);
  }

  .fields > div {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    min-width: 0;
  }

  .cell {
    min-height: 1lh;
    padding-inline: var(--space-2);
    overflow: hidden;
    font-size: var(--text-sm);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
