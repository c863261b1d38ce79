<script lang="ts">
  import { checksTable, effectBlocks, effectChart, planChart } from '../../../charts/effect';
  import { assess, measuredIn } from '../../../outreach/effect/effect';
  import { planOf } from '../../../outreach/effect/plan';
  import type { Results } from '../../../results/results';
  import type { ThisWeek } from '../../../results/this-week';
  import { memoryWith } from '../../../results/weeks/record';
  import { say } from '../../../text/say';
  import { nothingYet, planSentences, unreadSentences } from '../../../wording/effect';
  import { outcomeWords } from '../../../wording/names';
  import Blocks from '../../parts/Blocks.svelte';
  import ChartView from '../../parts/ChartView.svelte';
  import Disclosure from '../../parts/Disclosure.svelte';
  import Pending from '../../parts/Pending.svelte';
  import TableView from '../../parts/TableView.svelte';
  import { Analysis } from '../../state/analysis.svelte';
  import { workbench } from '../../state/workbench.svelte';
  import { view } from '../view.svelte';
  import MeasuredRate from './MeasuredRate.svelte';
  import OutreachColumns from './OutreachColumns.svelte';

  const { results, list }: { results: Results; list: ThisWeek } = $props();

  const { study } = $derived(results);
  const { files, draft, memory } = $derived(workbench.inputs);
  const happened = $derived(outcomeWords(study));
  const running = $derived(study.recipe.terms.find((term) => term.running));
  const assessed = new Analysis((signal) => assess(study, { files, draft, memory }, signal));
  const planned = new Analysis(async (signal) => {
    const [shown, inputs] = [list, { files, draft, memory }];
    if (!shown.isCurrent) return undefined;
    // The list on screen, with its draw, is not in the inputs until the next change.
    return planOf(shown, { ...inputs, memory: await memoryWith(results, inputs, signal) });
  });
</script>

<Pending of={assessed} doing={say('effect.working')}>
  {#snippet children(found)}
    {const blocks = $derived(effectBlocks(found, happened))}
    {const chart = $derived(effectChart(found, happened))}
    {const measured = $derived(measuredIn(found))}
    <p class="answer">{blocks[0] ?? nothingYet(found, list.isCurrent)}</p>
    {#if running && !blocks.length}<p class="quiet">{say('effect.whenOver', { term: running.name })}</p>{/if}
    {#each unreadSentences(found) as sentence (sentence)}
      <p class="notice warning" role="status">{sentence}</p>
    {/each}
    {#if chart || blocks.length > 1 || found.findings.length}
      <section class="card">
        {#if chart}<ChartView {chart} />{/if}
        <Blocks blocks={blocks.slice(1)} />
        {#if measured && !study.recipe.isBySigns}
          <MeasuredRate finding={measured} settings={results.decision} list={list.listing} />
        {/if}
        {#if found.findings.length}
          <Disclosure summary={say('effect.checks')}>
            {#each found.findings as finding (finding.design)}<TableView
                table={checksTable(finding)}
              />{/each}
          </Disclosure>
        {/if}
      </section>
    {/if}
  {/snippet}
</Pending>
<Pending of={planned}>
  {#snippet children(plan)}
    {#if plan}
      <section class="card">
        <h3>{say('effect.plan.title')}</h3>
        <Blocks blocks={[...planSentences(plan), { chart: planChart(plan) }]} />
        {#if plan.isSupposed}
          <button onclick={() => (view.tab = 'caseloads')}>{say('effect.plan.toLottery')}</button>
        {/if}
      </section>
    {/if}
  {/snippet}
</Pending>
<OutreachColumns {study} />
