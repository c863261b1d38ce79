<!-- The study in people: when to act, and whom a list would reach at each stage. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { reachChart } from '../../charts/models/reach';
  import { BASELINE } from '../../methods/methods';
  import { contactList, type ContactList } from '../../results/lists';
  import { bySigns, reachByStage, reachOf, type BySigns, type Reach } from '../../results/reach';
  import { stageName } from '../../roster/stage';
  import { sameSeries } from '../../study/series';
  import { say, worded } from '../../text/say';
  import { decisionAnswer } from '../../wording/decision';
  import { signsSentence, startSentence } from '../../wording/expected';
  import { paragraph } from '../../wording/figures';
  import { metricHeadline, reachHeadlines } from '../../wording/headlines';
  import { bestStageParts } from '../../wording/models';
  import ChartView from '../parts/ChartView.svelte';
  import Headlines from '../parts/Headlines.svelte';
  import Pending from '../parts/Pending.svelte';
  import { Analysis } from '../state/analysis.svelte';
  import type { StepProps } from '../step-props';

  /** The warnings go above the chart, since they may undo what it shows. */
  const { study, evidence, best, decision, warnings }: StepProps & { warnings: Snippet } = $props();

  const { verdict, detail } = $derived(bestStageParts(study, evidence.comparisons));
  const hasTiming = $derived(study.roster.stages.length > 1 && !study.recipe.followUp.horizon);
  const start = $derived(hasTiming ? best?.act?.stage : undefined);
  const found = new Analysis((signal) =>
    evidence.failures.length || decision.method === BASELINE ? undefined : count(hasTiming, signal),
  );

  interface Counted {
    list: ContactList;
    signs?: BySigns;
    all: Reach[];
  }

  async function count(atEachStage: boolean, signal: AbortSignal): Promise<Counted> {
    const own = study;
    const list = await contactList(own, decision, 'none', signal);
    const [signs, all] = await Promise.all([
      bySigns(own, list, signal),
      atEachStage && list.tested.length ? reachByStage(own, list, signal) : [],
    ]);
    return { list, signs, all };
  }

  const counted = $derived(found.latest?.list.tested.length ? found.latest : undefined);
  const reach = $derived(
    counted &&
      (counted.all.find(({ stage }) => stage.number === start?.number) ??
        reachOf(counted.list, counted.signs)),
  );
  const inPeople = $derived.by(() => {
    if (!counted) return '';
    if (start) return startSentence(study, counted.all, start);
    return verdict ? '' : decisionAnswer(study, counted.list);
  });
  const lead = $derived(paragraph(verdict, inPeople));
  /** The decision's list may be for another stage than the figures above. */
  const isOfList = $derived(!!reach && reach.stage.number === counted?.list.run.spec.stage.number);
  const score = $derived(
    evidence.comparisons
      .find(({ stage }) => stage.number === reach?.stage.number)
      ?.scores.find((each) => sameSeries(each, counted!.list.run.spec)),
  );
  /** A list may span the students' own stages, while a score is always of one. */
  const scoredAt = $derived(reach && decision.isAtOwnStages ? worded(stageName(reach.stage)) : undefined);
</script>

<p class="answer">
  {paragraph(study.model && say('stepModels.savedModel'), lead || (!found.isPending && detail))}
</p>
{#if reach}
  <Headlines
    figures={[
      ...reachHeadlines(reach),
      ...(score ? [{ ...metricHeadline(study, score), detail: scoredAt }] : []),
    ]}
  />
{/if}
{@render warnings()}
<Pending of={found} doing={say('reach.counting')}>
  {#snippet children({ list, all })}
    {#if all.length}
      <section class="card">
        <ChartView chart={reachChart(study, all, list.sizes.tested / list.tested.length, start?.number)} />
      </section>
    {/if}
  {/snippet}
</Pending>
<p>{paragraph(!!lead && detail, isOfList && signsSentence(counted!.list, counted!.signs))}</p>
