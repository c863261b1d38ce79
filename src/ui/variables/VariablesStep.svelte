<script lang="ts">
  import { fullestStage } from '../../study/jobs/variables/known';
  import { findingsOf } from '../../study/variables/findings';
  import { trialSpec } from '../../study/variables/trial-model';
  import { say } from '../../text/say';
  import { dictionaryAnswer, screenLead } from '../../wording/variables';
  import { stageOptions } from '../parts/options';
  import { Analysis } from '../state/analysis.svelte';
  import type { StepProps } from '../step-props';
  import Findings from '../parts/Findings.svelte';
  import Pending from '../parts/Pending.svelte';
  import SelectField from '../parts/SelectField.svelte';
  import Tabs from '../parts/Tabs.svelte';
  import Choose from './Choose.svelte';
  import Derive from './Derive.svelte';
  import Dictionary from './Dictionary.svelte';
  import Formula from './Formula.svelte';
  import Gaps from './Gaps.svelte';
  import Look from './Look.svelte';
  import Years from './Years.svelte';

  const { study, decision }: StepProps = $props();

  const VIEWS = { choose: Choose, gaps: Gaps, years: Years };
  let chosenStage = $state<number>();
  const spec = $derived(
    trialSpec(
      study,
      study.roster.stages.find(({ number }) => number === chosenStage) ?? fullestStage(study.roster),
    ),
  );
  const overview = new Analysis((signal) =>
    Promise.all([
      study.cached('screen', { stage: spec.stage, ofBlanks: false }, { signal }),
      findingsOf(study, signal),
      spec.stage,
    ]),
  );
  const leaks = $derived(overview.latest?.[1].flatMap(({ columns }) => columns) ?? []);
</script>

{#snippet stageField()}
  {#if study.roster.stages.length > 1}
    <SelectField
      label={say('stepVariables.asKnownBy')}
      value={spec.stage.number}
      options={stageOptions(study.roster.stages)}
      onchange={(number) => (chosenStage = number)}
    />
  {/if}
{/snippet}

<Tabs
  label={say('controls.step.variables')}
  tabs={{
    look: say('stepVariables.tab.look'),
    choose: say('stepVariables.tab.choose'),
    dictionary: say('stepVariables.tab.dictionary'),
    derive: say('stepVariables.tab.derive'),
    gaps: say('stepVariables.tab.gaps'),
    years: say('stepVariables.tab.years'),
    export: say('stepVariables.tab.export'),
  }}
>
  {#snippet children(view)}
    {#if view === 'look'}
      <Pending of={overview} doing={say('stepVariables.testingEachVariable')}>
        {#snippet children([tests, findings, stage])}
          <p class="answer">{screenLead(study.roster, stage, tests, leaks)}</p>
          <Findings {findings} />
        {/snippet}
      </Pending>
      {#if overview.latest || overview.failure}
        <Look {study} {spec} {stageField} {leaks} tests={overview.latest?.[0] ?? []} />
      {/if}
    {:else if view === 'dictionary'}
      <p class="answer">{dictionaryAnswer(study.roster, leaks)}</p>
      <section class="card"><Dictionary {study} {leaks} /></section>
    {:else if view === 'derive'}
      <p class="answer">{say('stepVariables.derivedSoFar', { count: study.recipe.derived.length })}</p>
      <section class="card"><Derive {study} /></section>
    {:else if view === 'export'}
      <p class="answer">{say('stepVariables.aboutExport')}</p>
      <section class="card"><Formula {study} {spec} {decision} {stageField} /></section>
    {:else}
      {const View = $derived(VIEWS[view])}
      <View {study} {spec} {stageField} />
    {/if}
  {/snippet}
</Tabs>
