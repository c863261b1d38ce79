<script lang="ts">
  import type { FileReport, TermReport } from '../../describe/reading';
  import { withoutTableInTerm } from '../../project/move';
  import { titleOf } from '../../roster/columns';
  import { say, worded } from '../../text/say';
  import { foundIn } from '../../wording/reading';
  import Disclosure from '../parts/Disclosure.svelte';
  import { discreet } from '../state/privacy.svelte';
  import { workbench } from '../state/workbench.svelte';
  import FileColumns from './FileColumns.svelte';
  import FileRows from './FileRows.svelte';
  import FileTerm from './FileTerm.svelte';

  const { report, term }: { report: FileReport; term: TermReport } = $props();
</script>

<div class="file">
  <div class="heading">
    <p>
      <strong>{say('stepData.labelOfFile', { label: report.label })}</strong>
      {foundIn(report)}
      <span class="quiet">{titleOf(report)}</span>
    </p>
    {#if report.entry !== undefined || report.role === 'details'}
      <button
        class="link"
        aria-label={say('stepData.removeNamed', { name: titleOf(report) })}
        onclick={() => workbench.change((inputs) => withoutTableInTerm(inputs, report))}
      >
        {say('stepData.remove')}
      </button>
    {/if}
  </div>
  {#each report.notes as note, i (i)}<p class="quiet">{worded(discreet(note))}</p>{/each}
  <Disclosure summary={say(report.sheets.length ? 'stepData.sheetAndColumns' : 'stepData.columnsAndMatches')}>
    {#if report.entry !== undefined && !report.isHistory}
      <FileTerm {report} />
      <FileColumns {report} />
    {/if}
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
