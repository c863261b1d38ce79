<script lang="ts">
  import { say } from '../../text/say';
  import { downloadOutput } from '../state/downloads';
  import { saving } from '../state/saving.svelte';
  import { workbench } from '../state/workbench.svelte';
  import type { StepProps } from '../step-props';
  import NumberField from '../parts/NumberField.svelte';
  import Tabs from '../parts/Tabs.svelte';
  import Preview from './Preview.svelte';
  import SharedModel from './SharedModel.svelte';
  import Statements from './Statements.svelte';

  const results: StepProps = $props();
  const { study } = $derived(results);

  const previews = { summary: say('stepReport.summary'), card: say('stepReport.modelCard') };
  const disabled = $derived(!workbench.isFinished || workbench.making.length > 0);
</script>

<p class="answer">
  {workbench.isFinished ? say('stepReport.ready') : say('stepReport.notRun')}
</p>
<section class="card">
  <h3>{say('stepReport.theReport')}</h3>
  <dl>
    <dt>
      <button class="primary" {disabled} onclick={() => downloadOutput('summary')}>
        {say('stepReport.downloadSummary')}
      </button>
    </dt>
    <dd>{say('stepReport.aboutSummary')}</dd>
    <dt>
      <button {disabled} onclick={() => downloadOutput('card')}>
        {say('stepReport.downloadModelCard')}
      </button>
    </dt>
    <dd>{say('stepReport.aboutModelCard')}</dd>
  </dl>
  <div class="row">
    <NumberField
      label={say('stepReport.hideCountsUnder')}
      value={study.recipe.minimumCount}
      min={1}
      whole
      onchange={(count) => workbench.edit({ minimumCount: count })}
    />
    <p class="quiet">{say('stepReport.aboutFiles')}</p>
  </div>
  {#if workbench.run?.status === 'finished'}
    <Tabs label={say('stepReport.preview')} tabs={previews}>
      {#snippet children(id)}
        {#key id}<Preview {id} name={previews[id]} />{/key}
      {/snippet}
    </Tabs>
  {/if}
</section>
<Statements />
<section class="card">
  <h3>{say('stepReport.saveYourWork')}</h3>
  <dl>
    {#if !study.model}
      <dt><button onclick={() => downloadOutput('recipe')}>{say('stepReport.saveRecipe')}</button></dt>
      <dd>{say('stepReport.aboutRecipe')}</dd>
    {/if}
    <dt>
      <button onclick={() => saving.save()}>{say('stepReport.saveProjectWithData')}</button>
    </dt>
    <dd>
      {say('stepReport.aboutProject')} <strong>{say('stepReport.holdsStudentData')}</strong>
      {say('stepReport.keepSafe')}
    </dd>
  </dl>
</section>
{#if !study.model}<SharedModel {results} />{/if}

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
