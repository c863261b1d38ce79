<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { tableAsCsv } from '../../export/csv';
  import { say } from '../../text/say';
  import { cellParts, type DataTable } from '../../text/table';
  import { fileStem, saveFile } from '../save-file';
  import Icon from './Icon.svelte';

  const { table, untitled = false }: { table: DataTable; untitled?: boolean } = $props();

  const ROWS_AT_A_TIME = 100;
  let shown = $state(ROWS_AT_A_TIME);
</script>

<div class="table">
  <div class="heading">
    <strong>{untitled ? '' : table.title}</strong>
    <button
      class="link"
      aria-label={say('controls.csvOf', { title: table.title })}
      onclick={async () => saveFile(`${fileStem(table.title)}.csv`, await tableAsCsv(table))}
    >
      <Icon of={Download} />{say('controls.csv')}
    </button>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
  <div class="scroll" role="group" aria-label={table.title} tabindex="0">
    <table>
      <caption class="unseen">{table.title}</caption>
      <thead>
        <tr>
          {#each table.columns as column (column.key)}
            <th scope="col" class={{ number: column.digits !== undefined }}>{column.label}</th>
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
    <button class="link" data-repeats onclick={() => (shown += ROWS_AT_A_TIME)}>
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
    color: var(--quiet);
  }

  .scroll {
    max-height: 34rem;
  }

  table {
    width: 100%;
  }

  .short {
    white-space: nowrap;
  }

  thead {
    position: sticky;
    top: 0;
    background: var(--surface);
  }
</style>
