<script lang="ts">
  import { whyNotShareable } from '../../export/saved/model';
  import NumberField from '../parts/NumberField.svelte';
  import { downloadReport, minimumCount, saveModel, saveProject, saveRecipe } from '../state/downloads';
  import { workbench } from '../state/workbench.svelte';
  import type { StepProps } from '../steps';

  const { study, evidence }: StepProps = $props();

  const disabled = $derived(!workbench.isFinished || !!workbench.making);
  const obstacle = $derived(workbench.isFinished && whyNotShareable(study, evidence));
</script>

<p class="answer">
  {workbench.isFinished
    ? 'The report is ready in two forms. Neither holds any student’s record.'
    : 'Run the study to write its report. You can save the recipe and the project now.'}
</p>
<section class="card">
  <h3>The report</h3>
  <dl>
    <dt>
      <button class="primary" {disabled} onclick={() => downloadReport('summary')}>Download summary</button>
    </dt>
    <dd>One page for decision makers: what it finds, whom it misses, what it costs and what to do.</dd>
    <dt><button {disabled} onclick={() => downloadReport('technical')}>Download model card</button></dt>
    <dd>The technical record: data, validation, methods, audit, limits and recipe.</dd>
  </dl>
  <div class="row">
    <NumberField
      label="Hide counts under"
      value={minimumCount()}
      min={1}
      whole
      onchange={(count) => workbench.edit({ minimumCount: count })}
    />
    <p class="quiet">Each is one HTML file. Open it and print for a PDF.</p>
  </div>
</section>
<section class="card">
  <h3>Save your work</h3>
  <dl>
    {#if !study.roster.saved}
      <dt><button onclick={saveRecipe}>Save recipe</button></dt>
      <dd>The settings alone. Safe to share. Drop it in beside the same files to repeat the study.</dd>
      <dt><button disabled={disabled || !!obstacle} onclick={saveModel}>Save model</button></dt>
      <dd>
        {obstacle || 'All that is needed to score a new term, with no student’s row, name or id.'}
      </dd>
    {/if}
    <dt><button onclick={saveProject}>Save project with data</button></dt>
    <dd>
      Everything, results included. <strong>It holds student data:</strong> keep it as you would the exports.
    </dd>
  </dl>
</section>

<style>
  dl {
    display: grid;
    grid-template-columns: 13.5rem 1fr;
    align-items: center;
    gap: 0.6rem 1rem;
  }

  dd {
    margin: 0;
  }

  dt button {
    width: 100%;
  }

  @media (max-width: 36rem) {
    dl {
      grid-template-columns: 1fr;
    }
  }
</style>
