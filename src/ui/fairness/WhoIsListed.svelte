<!-- The current students on the list, by group. -->
<script lang="ts">
  import { whoIsListedChart } from '../../charts/who-is-listed';
  import type { WhoIsListed } from '../../decide/who-is-listed';
  import { listedByGroup } from '../../results/audits';
  import type { Shortlist } from '../../results/shortlist';
  import { say } from '../../text/say';
  import { listedGapSentence } from '../../wording/fairness';
  import ChartView from '../parts/ChartView.svelte';
  import CodedGroups from './CodedGroups.svelte';

  const { list, leads }: { list: Shortlist; leads: boolean } = $props();

  const audits = $derived(listedByGroup(list));
  const widthOf = ({ groups, gap }: WhoIsListed): number =>
    groups[gap!.high].share.estimate - groups[gap!.low].share.estimate;
  const clear = $derived(audits.filter(({ gap }) => gap?.isClear).sort((a, b) => widthOf(b) - widthOf(a)));
  const answer = $derived.by(() => {
    if (clear.length) return listedGapSentence(clear[0]);
    return say(audits.some(({ gap }) => gap) ? 'signs.noClearGap' : 'signs.tooFewToCompare');
  });
</script>

{#if leads}<p class="answer">{answer}</p>
  <p>{say('signs.needOrUnfairness')}</p>{/if}
<section class="card">
  <h3>{say('signs.whoIsListed')}</h3>
  {#if !leads}<p>{answer}</p>{/if}
  <ChartView chart={whoIsListedChart(audits)} />
  {#if leads}<CodedGroups study={list.study} />{/if}
</section>
