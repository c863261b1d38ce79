<!-- The current students on the list, by group. -->
<script lang="ts">
  import { whoIsListedChart } from '../../charts/who-is-listed';
  import { listedByGroup } from '../../results/audits';
  import type { Shortlist } from '../../results/shortlist';
  import { say } from '../../text/say';
  import { listedGapSentence } from '../../wording/fairness';
  import ChartView from '../parts/ChartView.svelte';

  const { list, leads }: { list: Shortlist; leads: boolean } = $props();

  const audits = $derived(listedByGroup(list));
  const clear = $derived(audits.filter(({ gap }) => gap?.isClear));
  const answer = $derived.by(() => {
    if (clear.length) return clear.map(listedGapSentence).join(' ');
    return say(audits.some(({ gap }) => gap) ? 'signs.noClearGap' : 'signs.tooFewToCompare');
  });
</script>

{#if leads}<p class="answer">{answer}</p>
  <p>{say('signs.needOrUnfairness')}</p>{/if}
<section class="card">
  <h3>{say('signs.whoIsListed')}</h3>
  {#if !leads}<p>{answer}</p>{/if}
  <div class="columns">
    {#each audits as audit, i (i)}<ChartView chart={whoIsListedChart(audit)} />{/each}
  </div>
</section>
