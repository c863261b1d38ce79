<script lang="ts">
  import { clusterBlocks, movesChart } from '../../charts/patterns/clusters';
  import { clusterGain, clustersAt } from '../../study/patterns/clusters';
  import type { Study } from '../../study/study';
  import { say } from '../../text/say';
  import { clustersAnswer } from '../../wording/clusters';
  import { gainSentence } from '../../wording/gain';
  import { stageOptions } from '../parts/options';
  import { Analysis } from '../state/analysis.svelte';
  import Blocks from '../parts/Blocks.svelte';
  import Found from '../parts/Found.svelte';
  import Pending from '../parts/Pending.svelte';
  import SelectField from '../parts/SelectField.svelte';
  import Terms from '../parts/Terms.svelte';

  const { study }: { study: Study } = $props();

  const { stages } = $derived(study.roster);
  let chosen = $state<number>();
  const stage = $derived(stages.find(({ number }) => number === chosen) ?? stages.at(-1)!);
  const before = $derived(stages.findLast(({ number }) => number < stage.number));
  const clusters = new Analysis((signal) =>
    Promise.all([
      clustersAt(study, stage, signal),
      before && clustersAt(study, before, signal),
      stage,
      before,
    ]),
  );
</script>

<Pending of={clusters} doing={say('stepPatterns.clustering')}>
  {#snippet children([found, , at])}<p class="answer">{clustersAnswer(found, at)}</p>{/snippet}
</Pending>
<section class="card">
  <div class="row">
    <SelectField
      label={say('stepPatterns.activityUpTo')}
      value={stage.number}
      options={stageOptions(stages)}
      onchange={(number) => (chosen = number)}
    />
  </div>
  <Pending of={clusters} doing={say('stepPatterns.clustering')}>
    {#snippet children([found, earlier, to, from])}
      <Blocks
        blocks={[
          ...clusterBlocks(study, found),
          ...(earlier?.profiles.length && found.profiles.length
            ? [{ chart: movesChart(study, earlier, found, from!, to) }]
            : []),
        ]}
      />
    {/snippet}
  </Pending>
  <Found
    doing={say('stepPatterns.testingClusters')}
    by={(signal) => clusterGain(study, stage, signal)}
    show={(gain) => [gainSentence(study, 'clusters', gain)]}
  />
  <Terms names={['mixture', 'bic']} />
</section>
