<script lang="ts">
  import type { FileReport, TermReport } from '../../describe/reading';
  import { withoutTables } from '../../project/terms';
  import { titleOf } from '../../roster/columns';
  import { say, worded } from '../../text/say';
  import { foundIn } from '../../wording/reading';
  import Disclosure from '../parts/Disclosure.svelte';
  import { discreet } from '../state/privacy.svelte';
  import { workbench } from '../state/workbench.svelte';
  import FileColumns from './FileColumns.svelte';
  import FileRows from './FileRows.svelte';

  const { report, term }: { report: FileReport; term: TermReport } = $props();
</script>

<div class="file">
  <div class="heading">
    <p>
      <strong>{say('stepData.labelOfFile', { label: report.label })}</strong>
      {foundIn(report)}
      <span class="quiet">{titleOf(report)}</span>
    </p>
    <button
      class="link"
      aria-label={say('stepData.removeNamed', { name: titleOf(report) })}
      onclick={() => workbench.change((inputs) => withoutTables(inputs, [report.file]))}
    >
      {say('stepData.remove')}
    </button>
  </div>
  {#each report.notes as note, i (i)}<p class="quiet">{worded(discreet(note))}</p>{/each}
  <Disclosure summary={say(report.sheets.length ? 'stepData.sheetAndColumns' : 'stepData.columnsAndMatches')}>
    {#if report.entry !== undefined}<FileColumns {report} />{/if}
    <FileRows {report} {term} />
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
