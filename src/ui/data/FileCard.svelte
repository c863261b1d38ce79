<script lang="ts">
  import { titleOf } from '../../roster/columns';
  import type { FileReport, PreparedData } from '../../roster/prepared';
  import Disclosure from '../parts/Disclosure.svelte';
  import { removeFile } from '../state/terms';
  import FileColumns from './FileColumns.svelte';
  import FileRows from './FileRows.svelte';

  const { report, data }: { report: FileReport; data: PreparedData } = $props();
</script>

<div class="file">
  <div class="heading">
    <p>
      <strong>{report.label}:</strong>
      {report.found}
      <span class="quiet">
        {titleOf(report)}{report.term === undefined && data.roster ? ' (not used)' : ''}
      </span>
    </p>
    <button class="link" aria-label="Remove {titleOf(report)}" onclick={() => removeFile(report)}>
      Remove
    </button>
  </div>
  {#each report.notes as note, i (i)}<p class="quiet">{note}</p>{/each}
  <Disclosure summary={report.sheets.length ? 'Sheet, columns and matches' : 'Columns and matches'}>
    <FileColumns {report} {data} />
    <FileRows {report} {data} />
  </Disclosure>
</div>

<style>
  .heading {
    display: flex;
    align-items: start;
    justify-content: space-between;
  }

  p {
    max-width: 110ch;
  }
</style>
