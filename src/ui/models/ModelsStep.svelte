<script lang="ts">
  import { bestStageAnswer } from '../../charts/models/answer';
  import { curveByStage, scoresTable } from '../../charts/models/curves';
  import { seriesName } from '../../charts/words';
  import { methodNames } from '../../study/methods';
  import ChartView from '../parts/ChartView.svelte';
  import Disclosure from '../parts/Disclosure.svelte';
  import { findingsOf } from '../../study/variables/guards';
  import Findings from '../parts/Findings.svelte';
  import { Analysis } from '../state/analysis.svelte';
  import TableView from '../parts/TableView.svelte';
  import Terms from '../parts/Terms.svelte';
  import { workbench } from '../state/workbench.svelte';
  import type { StepProps } from '../steps';
  import MethodSettings from './MethodSettings.svelte';
  import SideBySide from './SideBySide.svelte';
  import StageDetail from './StageDetail.svelte';

  const { study, evidence }: StepProps = $props();

  const { comparisons, failures } = $derived(evidence);
  const isFinished = $derived(workbench.run?.status === 'finished');
  const messages = $derived(
    new Set(
      failures.map(
        ({ spec, message }) => `${seriesName(study, spec)}, ${spec.stage.name.toLowerCase()}: ${message}`,
      ),
    ),
  );

  const findings = new Analysis((signal) => (isFinished ? findingsOf(study, signal) : undefined));

  function compareAll(): void {
    workbench.edit({ methods: methodNames });
    void workbench.start();
  }
</script>

{#if isFinished && !comparisons.length}
  <p class="answer">
    These students have no outcomes yet. When they do, add the final results and untick “Still running” in the
    Data step, to see how the predictions held up.
  </p>
{:else if isFinished}
  <p class="answer">
    {study.roster.saved ? 'How the saved model held up. ' : ''}{bestStageAnswer(study, comparisons)}
  </p>
{:else if !workbench.run}
  <p class="answer">Press Run to learn how well, and how early, the outcome can be predicted.</p>
{/if}
{#each [...messages].slice(0, 5) as message (message)}<p class="notice warning" role="status">
    {message}
  </p>{/each}
<Findings findings={findings.current ?? []} />
<section class="card">
  {#if comparisons.length}
    <ChartView chart={curveByStage(study, comparisons)} />
    <Terms
      names={study.roster.outcome.kind === 'mark'
        ? ['mae', 'rmse', 'r2', 'baseline', 'heldOut', 'interval', 'tied']
        : ['roc', 'pr', 'brier', 'calibration', 'baseline', 'heldOut', 'interval', 'tied']}
    />
    <Disclosure summary="Results for every method and stage">
      <TableView table={scoresTable(study, comparisons)} />
    </Disclosure>
  {/if}
  {#if !study.roster.saved}
    {#if study.recipe.methods.length < methodNames.length}<button onclick={compareAll}>
        Compare all methods
      </button>{/if}
    <Disclosure summary="Methods and their settings"><MethodSettings {study} /></Disclosure>
  {/if}
  {#if workbench.log.runs.length > 1}<Disclosure summary="Compare two runs"><SideBySide /></Disclosure>{/if}
</section>
{#if isFinished && comparisons.length}<StageDetail {study} {evidence} />{/if}
