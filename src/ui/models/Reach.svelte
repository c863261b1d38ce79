<!-- The study in people: whom a list would reach at each stage. -->
<script lang="ts">
  import { reachChart } from '../../charts/models/reach';
  import { contactList } from '../../results/lists';
  import { bySigns, reachByStage } from '../../results/reach';
  import { say } from '../../text/say';
  import { signsSentence, startSentence } from '../../wording/expected';
  import ChartView from '../parts/ChartView.svelte';
  import Pending from '../parts/Pending.svelte';
  import { Analysis } from '../state/analysis.svelte';
  import type { StepProps } from '../step-props';

  const { study, best, decision }: Omit<StepProps, 'evidence'> = $props();

  const start = $derived(best?.act?.stage);
  const found = new Analysis(async (signal) => {
    const list = await contactList(study, decision, 'none', signal);
    const hasTiming =
      study.roster.stages.length > 1 && !study.recipe.followUp.horizon && list.tested.length > 0;
    const [signs, all] = await Promise.all([
      bySigns(study, list, signal),
      hasTiming ? reachByStage(study, list, signal) : [],
    ]);
    return { list, signs, all };
  });
</script>

<Pending of={found} doing={say('reach.counting')}>
  {#snippet children({ list, signs, all })}
    <div class="stack">
      {#if all.length}<ChartView
          chart={reachChart(study, all, list.sizes.tested / list.tested.length, start?.number)}
        />{/if}
      <p>{start && all.length ? startSentence(all, start) : ''} {signsSentence(list, signs)}</p>
    </div>
  {/snippet}
</Pending>
