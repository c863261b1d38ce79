<script lang="ts">
  import {
    clusterBlocks,
    clusterDetails,
    clusterHeadlines,
    movesChart,
  } from '../../charts/patterns/clusters';
  import { clusterGain, clustersAt } from '../../study/patterns/clusters';
  import type { Study } from '../../study/study';
  import { say } from '../../text/say';
  import { clustersAnswer } from '../../wording/clusters';
  import { gainSentence } from '../../wording/gain';
  import { stageOptions } from '../parts/options';
  import Blocks from '../parts/Blocks.svelte';
  import Disclosure from '../parts/Disclosure.svelte';
  import Found from '../parts/Found.svelte';
  import SelectField from '../parts/SelectField.svelte';
  import Terms from '../parts/Terms.svelte';
  import Answered from '../variables/Answered.svelte';

  const { study }: { study: Study } = $props();

  const { stages } = $derived(study.roster);
  let chosen = $state<number>();
  const stage = $derived(stages.find(({ number }) => number === chosen) ?? stages.at(-1)!);
  const before = $derived(stages.findLast(({ number }) => number < stage.number));
</script>

<Answered
  doing={say('stepPatterns.clustering')}
  by={(signal) =>
    Promise.all([
      clustersAt(study, stage, signal),
      before && clustersAt(study, before, signal),
      stage,
      before,
    ])}
  show={([found, , at]) => [clustersAnswer(found, at), ...clusterBlocks(study, found)]}
  figures={([found]) => clusterHeadlines(study, found)}
>
  {#snippet settings()}
    <div class="row">
      <SelectField
        label={say('stepPatterns.asKnownBy')}
        value={stage.number}
        options={stageOptions(stages)}
        onchange={(number) => (chosen = number)}
      />
    </div>
  {/snippet}
  {#snippet children(latest)}
    <Found
      doing={say('stepPatterns.testingClusters')}
      by={(signal) => clusterGain(study, stage, signal)}
      show={(gain) => [gainSentence(study, 'clusters', gain)]}
    />
    {#if latest?.[0].profiles.length}
      {const [found, earlier, to, from] = $derived(latest)}
      {#if earlier?.profiles.length}
        <Disclosure summary={say('stepPatterns.whoMoved')}>
          <Blocks blocks={[{ chart: movesChart(study, earlier, found, from!, to) }]} />
        </Disclosure>
      {/if}
      <Disclosure summary={say('stepPatterns.behindTheClusters')}>
        <Blocks blocks={clusterDetails(study, found)} />
      </Disclosure>
    {/if}
    <Terms names={['mixture', 'bic']} />
  {/snippet}
</Answered>
