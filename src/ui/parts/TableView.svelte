<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { say, worded } from '../../text/say';
  import { cellParts, type DataTable } from '../../text/table';
  import Icon from './Icon.svelte';
  import { saveTable } from './save-table';

  interface Props {
    table: DataTable;
    untitled?: boolean;
    /** A chart has the title and the download already. */
    ofChart?: boolean;
  }

  const { table, untitled = false, ofChart = false }: Props = $props();

  const FIRST_SHOWN = 30;
  const MORE_SHOWN = 100;
  let shown = $state(FIRST_SHOWN);
</script>

<div class="table">
  {#if !ofChart}
    {const download = $derived(say('controls.csvOf', { title: table.title }))}
    <div class="heading">
      <strong>{untitled ? '' : table.title}</strong>
      <button class="link" title={download} aria-label={download} onclick={() => saveTable(table)}>
        <Icon of={Download} />
      </button>
    </div>
  {/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
  <div class="scroll" role="group" aria-label={table.title} tabindex="0">
    <table>
      <caption class="unseen">{table.title}</caption>
      <thead>
        <tr>
          {#each table.columns as column (column.key)}
            <th scope="col" class={{ number: column.digits !== undefined }}>{worded(column.label)}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each table.rows.slice(0, shown) as row, i (i)}
          <tr class={{ marked: row.marked }}>
            {#each table.columns as column (column.key)}
              {const [text, interval] = $derived(cellParts(row, column))}
              <td class={{ number: column.digits !== undefined }}>
                <span class={{ short: text.length < 18 }}>{text}</span>
                {#if interval}<span class="quiet short">{interval}</span>{/if}
              </td>
            {/each}
          </tr>
        {:else}
          <tr><td class="quiet" colspan={table.columns.length}>{say('controls.nothingToShow')}</td></tr>
        {/each}
      </tbody>
    </table>
  </div>
  {#if table.rows.length > shown}
    <button class="link" data-repeats onclick={() => (shown += MORE_SHOWN)}>
      {say('controls.showMore', { shown, count: table.rows.length })}
    </button>
  {/if}
</div>

<style>
  .table {
    min-width: 0;
  }

  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  .heading button {
    flex: none;
    min-width: var(--control-small);
    color: var(--quiet);
  }

  table {
    width: 100%;
    font-size: var(--text-sm);
  }

  th,
  td {
    padding: var(--space-1) var(--space-2);
  }

  .short {
    white-space: nowrap;
  }
</style>
