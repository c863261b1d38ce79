<script lang="ts">
  import { fullestStage } from '../../study/jobs/variables/known';
  import { findingsOf } from '../../study/variables/findings';
  import { trialSpec } from '../../study/variables/trial-model';
  import { say } from '../../text/say';
  import { screenAnswer } from '../../wording/variables';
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

  const VIEWS = { look: Look, choose: Choose, gaps: Gaps, years: Years, export: Formula };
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

<Pending of={overview} doing={say('stepVariables.testingEachVariable')}>
  {#snippet children([tests, findings, stage])}
    <p class="answer">{screenAnswer(study.roster, stage, tests, leaks)}</p>
    <Findings {findings} />
  {/snippet}
</Pending>
<section class="card">
  <Tabs
    label={say('controls.step.variables')}
    tabs={{
      dictionary: say('stepVariables.tab.dictionary'),
      look: say('stepVariables.tab.look'),
      choose: say('stepVariables.tab.choose'),
      derive: say('stepVariables.tab.derive'),
      gaps: say('stepVariables.tab.gaps'),
      years: say('stepVariables.tab.years'),
      export: say('stepVariables.tab.export'),
    }}
  >
    {#snippet children(view)}
      {#if view === 'dictionary'}
        <Dictionary {study} {leaks} />
      {:else if view === 'derive'}
        <Derive {study} />
      {:else}
        {const View = $derived(VIEWS[view])}
        {#if study.roster.stages.length > 1}
          <div class="row">
            <SelectField
              label={say('stepVariables.asKnownBy')}
              value={spec.stage.number}
              options={stageOptions(study.roster.stages)}
              onchange={(number) => (chosenStage = number)}
            />
          </div>
        {/if}
        <View {study} {spec} {decision} />
      {/if}
    {/snippet}
  </Tabs>
</section>
