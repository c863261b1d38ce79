<script lang="ts">
  import { screenAnswer } from '../../charts/variables/look';
  import { findingsOf } from '../../study/variables/guards';
  import { trialSpec } from '../../study/variables/trial-model';
  import Findings from '../parts/Findings.svelte';
  import { stageOptions } from '../parts/options';
  import Pending from '../parts/Pending.svelte';
  import SelectField from '../parts/SelectField.svelte';
  import Tabs from '../parts/Tabs.svelte';
  import { Analysis } from '../state/analysis.svelte';
  import type { StepProps } from '../steps';
  import Choose from './Choose.svelte';
  import Derive from './Derive.svelte';
  import Dictionary from './Dictionary.svelte';
  import Formula from './Formula.svelte';
  import Gaps from './Gaps.svelte';
  import Look from './Look.svelte';
  import Years from './Years.svelte';

  const { study }: StepProps = $props();

  const VIEWS = { Look, Choose, Gaps, Years, Export: Formula };
  const NAMES = ['Dictionary', 'Look', 'Choose', 'Derive', 'Gaps', 'Years', 'Export'] as const;
  let chosenStage = $state<number>();
  const spec = $derived(
    trialSpec(
      study,
      study.roster.stages.find(({ number }) => number === chosenStage),
    ),
  );
  const overview = new Analysis((signal) =>
    Promise.all([study.cached('screen', { ofBlanks: false }, { signal }), findingsOf(study, signal)]),
  );
  const leaks = $derived(overview.latest?.[1].flatMap(({ columns }) => columns) ?? []);
</script>

<Pending of={overview} doing="Testing each variable">
  {#snippet children([tests, findings])}
    <p class="answer">{screenAnswer(tests, leaks)}</p>
    <Findings {findings} />
  {/snippet}
</Pending>
<section class="card">
  <Tabs label="Variables" names={NAMES}>
    {#snippet children(name)}
      {#if name === 'Dictionary'}
        <Dictionary {study} {leaks} />
      {:else if name === 'Derive'}
        <Derive {study} />
      {:else}
        {const View = $derived(VIEWS[name])}
        {#if study.roster.stages.length > 1}
          <div class="row">
            <SelectField
              label="As known by"
              value={spec.stage.number}
              options={stageOptions(study.roster.stages)}
              onchange={(number) => (chosenStage = number)}
            />
          </div>
        {/if}
        <View {study} {spec} />
      {/if}
    {/snippet}
  </Tabs>
</section>
