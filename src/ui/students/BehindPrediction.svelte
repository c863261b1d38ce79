<script lang="ts">
  import { effectColumn } from '../../charts/students/reasons';
  import { contributionsChart, predictionByStage } from '../../charts/students/student';
  import { explain } from '../../results/explain';
  import { runsByStage, type Listing } from '../../results/listing';
  import { runBehind } from '../../results/risks';
  import type { Explanation } from '../../score/explain';
  import { clustersAt } from '../../study/patterns/clusters';
  import type { Study } from '../../study/study';
  import { say } from '../../text/say';
  import { clusterOfStudent } from '../../wording/clusters';
  import { studentRiskSentence } from '../../wording/risks';
  import { noteFor } from '../../wording/student-notes';
  import ChartView from '../parts/ChartView.svelte';
  import Found from '../parts/Found.svelte';
  import Pending from '../parts/Pending.svelte';
  import { Analysis } from '../state/analysis.svelte';
  import { isHiddenLevel } from './shown-cell';

  const { study, listing, row }: { study: Study; listing: Listing; row: number } = $props();

  const run = $derived(runBehind(listing, row));
  const { progress, activity } = $derived(study.roster);
  const hasStages = $derived(!progress?.byTerm && !progress?.isOrderOnly[row]);
  const explanation = new Analysis((signal) => explain(study, run, [row], undefined, signal));
  const runs = new Analysis((signal) =>
    hasStages ? runsByStage(study, listing.settings, signal) : undefined,
  );

  function discreetly(found: Explanation): Explanation {
    const reasons = found.reasons.map((reason) =>
      isHiddenLevel(study.roster, reason.source.name, found.row)
        ? { ...reason, value: say('stepStudents.hidden'), answer: undefined }
        : reason,
    );
    return { ...found, reasons };
  }
</script>

<p>{studentRiskSentence(study, listing, row)}</p>
<Pending of={explanation} doing={say('stepStudents.explaining')}>
  {#snippet children([own])}
    {const found = $derived(discreetly(own))}
    <p>{noteFor(study, found)}</p>
    {#if found.reasons.length}
      <ChartView chart={contributionsChart(found, effectColumn(study, run.spec.method))} />
      <p class="quiet">{say('students.notCauses')}</p>
    {/if}
  {/snippet}
</Pending>
<Pending of={runs}>
  {#snippet children(found)}<ChartView chart={predictionByStage(study, found, row)} />{/snippet}
</Pending>
{#if activity}
  <Found
    doing={say('stepStudents.clustering')}
    by={(signal) => clustersAt(study, run.spec.stage, signal)}
    show={(found) => clusterOfStudent(found, row)}
  />
{/if}
