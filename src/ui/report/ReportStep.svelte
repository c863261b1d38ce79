<script lang="ts">
  import { say } from '../../text/say';
  import { downloadOutput } from '../state/downloads';
  import { locales } from '../state/language.svelte';
  import { saving } from '../state/saving.svelte';
  import { workbench } from '../state/workbench.svelte';
  import type { StepProps } from '../step-props';
  import LanguageField from '../parts/LanguageField.svelte';
  import NumberField from '../parts/NumberField.svelte';
  import Tabs from '../parts/Tabs.svelte';
  import Preview from './Preview.svelte';
  import SharedModel from './SharedModel.svelte';
  import Statements from './Statements.svelte';

  const results: StepProps = $props();
  const { study } = $derived(results);

  const previews = $derived({ summary: say('stepReport.summary'), card: say('stepReport.modelCard') });
  const disabled = $derived(!workbench.isFinished || workbench.making.length > 0);
</script>

<p class="answer">
  {workbench.isFinished ? say('stepReport.ready') : say('stepReport.notRun')}
</p>
<div class="report">
  <div class="stack settings">
    <section class="card">
      <h3>{say('stepReport.theReport')}</h3>
      <div class="offer">
        <button class="primary" {disabled} onclick={() => downloadOutput('summary')}>
          {say('stepReport.downloadSummary')}
        </button>
        <p class="quiet">{say('stepReport.aboutSummary')}</p>
      </div>
      <div class="offer">
        <button {disabled} onclick={() => downloadOutput('card')}>
          {say('stepReport.downloadModelCard')}
        </button>
        <p class="quiet">{say('stepReport.aboutModelCard')}</p>
      </div>
      <p class="quiet">{say('stepReport.aboutFiles')}</p>
      <LanguageField
        label={say('locale.ofReports')}
        locale={locales.reports}
        onchange={(locale) => (locales.reports = locale)}
      />
      <NumberField
        label={say('stepReport.hideCountsUnder')}
        value={study.recipe.minimumCount}
        min={1}
        whole
        onchange={(count) => workbench.edit({ minimumCount: count })}
      />
    </section>
    <Statements />
    <section class="card">
      <h3>{say('stepReport.saveYourWork')}</h3>
      {#if !study.model}
        <div class="offer">
          <button onclick={() => downloadOutput('recipe')}>{say('stepReport.saveRecipe')}</button>
          <p class="quiet">{say('stepReport.aboutRecipe')}</p>
        </div>
      {/if}
      <div class="offer">
        <button onclick={() => saving.save()}>{say('stepReport.saveProjectWithData')}</button>
        <p class="quiet">
          {say('stepReport.aboutProject')} <strong>{say('stepReport.holdsStudentData')}</strong>
          {say('stepReport.keepSafe')}
        </p>
      </div>
    </section>
    {#if !study.model}<SharedModel {results} />{/if}
  </div>
  {#if workbench.run?.status === 'finished'}
    <div class="stack">
      <Tabs label={say('stepReport.preview')} tabs={previews}>
        {#snippet children(id)}
          {#key id}<Preview {id} name={previews[id]} />{/key}
        {/snippet}
      </Tabs>
    </div>
  {/if}
</div>

<style>
  .report {
    display: grid;
    grid-template-columns: minmax(15rem, 1fr) 2fr;
    align-items: start;
    gap: var(--gap) var(--space-5);
  }

  .settings :global(.card) {
    gap: var(--space-3);
    padding-inline: var(--space-4);
  }

  .offer {
    display: grid;
    gap: var(--space-1);
  }

  @media (max-width: 44rem) {
    .report {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
