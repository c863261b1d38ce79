<script lang="ts">
  import { effectColumn } from '../../charts/students/reasons';
  import { contributionsChart, predictionByStage, profileBlocks } from '../../charts/students/student';
  import { explain } from '../../results/explain';
  import { runsByStage, type Listing } from '../../results/listing';
  import { runBehind } from '../../results/risks';
  import { shownColumns } from '../../roster/shown';
  import { clustersAt } from '../../study/patterns/clusters';
  import type { Study } from '../../study/study';
  import { say } from '../../text/say';
  import { clusterOfStudent } from '../../wording/clusters';
  import { studentRiskSentence } from '../../wording/risks';
  import { Analysis } from '../state/analysis.svelte';
  import Blocks from '../parts/Blocks.svelte';
  import ChartView from '../parts/ChartView.svelte';
  import Found from '../parts/Found.svelte';
  import Pending from '../parts/Pending.svelte';
  import NoteEditor from './NoteEditor.svelte';
  import { shownCell } from './shown-cell';

  const { study, listing, row, name }: { study: Study; listing: Listing; row: number; name: string } =
    $props();

  const run = $derived(runBehind(listing, row));
  const { spec } = $derived(run);
  const { progress } = $derived(study.roster);
  const shown = $derived(shownColumns(study.roster));
  const risk = $derived(studentRiskSentence(study, listing, row));
  const explanation = new Analysis((signal) => explain(study, run, [row], undefined, signal));
  const runs = new Analysis((signal) => runsByStage(study, listing.settings, signal));
  const profile = new Analysis((signal) =>
    study.cached('profileStudent', { row, stage: spec.stage }, { signal }),
  );
</script>

<h3 id="student-heading" tabindex="-1">
  {listing.flagged[row] ? say('stepStudents.listed', { name }) : say('stepStudents.notListed', { name })}
</h3>
{#if risk}<p>{risk}</p>{/if}
{#if shown.length}
  <dl class="row">
    {#each shown as column (column.name)}
      <div>
        <dt class="quiet">{column.label}</dt>
        <dd>{shownCell(study.roster, column, row)}</dd>
      </div>
    {/each}
  </dl>
{/if}
<Pending of={explanation} doing={say('stepStudents.explaining')}>
  {#snippet children([found])}
    <NoteEditor {study} explanation={found} />
    {#if found.reasons.length}
      <ChartView chart={contributionsChart(found, effectColumn(study, spec.method))} />
      <p class="quiet">{say('students.notCauses')}</p>
    {/if}
  {/snippet}
</Pending>
{#if study.roster.activity}<Found
    doing={say('stepStudents.clustering')}
    by={(signal) => clustersAt(study, spec.stage, signal)}
    show={(found) => clusterOfStudent(found, row)}
  />{/if}
<div class="columns">
  {#if !progress?.byTerm && !progress?.isOrderOnly[row]}
    <Pending of={runs}>
      {#snippet children(found)}<ChartView chart={predictionByStage(study, found, row)} />{/snippet}
    </Pending>
  {/if}
  <Pending of={profile}>
    {#snippet children(found)}<Blocks blocks={profileBlocks(found)} />{/snippet}
  </Pending>
</div>

<style>
  dl {
    align-items: start;
    column-gap: var(--space-6);
    overflow-wrap: anywhere;
  }

  dd {
    margin: 0;
  }
</style>
