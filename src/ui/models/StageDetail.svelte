<script lang="ts">
  import { choicesTable } from '../../charts/models/choices';
  import { scoresTable } from '../../charts/models/curves';
  import {
    activityByDay,
    importanceBlocks,
    predictedAgainstActual,
    riskCharts,
  } from '../../charts/models/detail';
  import { rankingChart } from '../../charts/models/ranking';
  import { BASELINE } from '../../methods/methods';
  import { activityGain } from '../../study/compare/activity-gain';
  import { importanceOf } from '../../study/compare/importance';
  import { sameSeries, type Series } from '../../study/series';
  import { say } from '../../text/say';
  import { activityAnswer } from '../../wording/gain';
  import { recommendation } from '../../wording/models';
  import { seriesName } from '../../wording/names';
  import { stageOptions } from '../parts/options';
  import { Analysis } from '../state/analysis.svelte';
  import type { StepProps } from '../step-props';
  import Blocks from '../parts/Blocks.svelte';
  import ChartView from '../parts/ChartView.svelte';
  import Pending from '../parts/Pending.svelte';
  import SelectField from '../parts/SelectField.svelte';
  import TableView from '../parts/TableView.svelte';
  import Tabs from '../parts/Tabs.svelte';
  import Terms from '../parts/Terms.svelte';
  import CourseResults from './CourseResults.svelte';

  const { study, evidence, best }: Omit<StepProps, 'decision'> = $props();

  const { roster } = $derived(study);

  let chosenStage = $state<number>();
  let chosenSeries = $state.raw<Series>();
  let tab = $state<'predictions' | 'courses' | 'importance' | 'choices' | 'activity'>();
  const comparison = $derived(
    evidence.comparisons.find(
      ({ stage }) => stage.number === (chosenStage ?? (best?.act ?? best?.peak)?.stage.number),
    ) ?? evidence.comparisons[0],
  );
  const runs = $derived(evidence.runs.filter(({ spec }) => spec.stage.number === comparison.stage.number));
  const run = $derived(
    runs.find(({ spec }) => sameSeries(spec, chosenSeries ?? best?.series ?? spec)) ?? runs[0],
  );
  const first = $derived(evidence.runs.find(({ spec }) => sameSeries(spec, run.spec))!);
  const advice = $derived(recommendation(study, comparison));

  const curves = new Analysis((signal) => {
    if (roster.outcome.kind === 'mark') return undefined;
    const shown = [run, ...runs.filter((other) => other !== run && other.spec.method !== BASELINE)];
    return Promise.all(
      shown.map(async ({ spec, predictions }) => ({
        ...spec,
        ...(await study.run('riskCurves', { predictions }, { signal })),
      })),
    );
  });
  const importance = new Analysis((signal) =>
    tab === 'importance' ? importanceOf(study, run.spec, signal) : undefined,
  );
  const gain = new Analysis((signal) =>
    roster.activity && !study.model && run.spec.featureSet !== 'no-activity'
      ? activityGain(study, run.spec, signal)
      : undefined,
  );
  const days = new Analysis((signal) =>
    tab === 'activity' ? study.cached('activityDays', undefined, { signal }) : undefined,
  );
</script>

<section class="card">
  <div class="row">
    <SelectField
      label={say('stepModels.lookCloserAt')}
      value={comparison.stage.number}
      options={stageOptions(evidence.comparisons.map(({ stage }) => stage))}
      onchange={(number) => (chosenStage = number)}
    />
    <SelectField
      label={say('stepModels.method')}
      value={run}
      options={runs.map((value) => ({ value, label: seriesName(study, value.spec) }))}
      onchange={({ spec }) => (chosenSeries = spec)}
    />
  </div>
  {#if advice}
    <p>{advice}</p>
    {#if roster.stages.length > 1}<ChartView chart={rankingChart(study, comparison)} />{/if}
  {/if}
  <Pending of={gain} doing={say('stepModels.testingActivity')}>
    {#snippet children(found)}<p>{activityAnswer(study, comparison, found)}</p>{/snippet}
  </Pending>
  <Tabs
    label={say('stepModels.viewsOfThisStage')}
    tabs={{
      predictions: say('stepModels.tab.predictions'),
      courses: roster.courses && say('courses.title'),
      importance: say('stepModels.tab.importance'),
      choices: say('stepModels.tab.choices'),
      activity: roster.activity && say('stepModels.tab.activity'),
    }}
    bind:current={tab}
  >
    {#snippet children(view)}
      {#if view === 'predictions'}
        {#if roster.outcome.kind === 'mark'}
          <div class="columns">
            {#each new Set([first, run]) as each, i (i)}<ChartView
                chart={predictedAgainstActual(study, each)}
              />{/each}
          </div>
        {:else}
          <Pending of={curves}>
            {#snippet children(found)}
              <div class="columns">
                <Blocks
                  blocks={riskCharts(study, found, comparison.meanOutcome).map((chart) => ({ chart }))}
                />
              </div>
            {/snippet}
          </Pending>
        {/if}
        <TableView table={scoresTable(study, [comparison])} />
      {:else if view === 'courses'}
        <CourseResults {study} {run} />
      {:else if view === 'importance'}
        <Pending of={importance} doing={say('stepModels.shufflingEachVariable')}>
          {#snippet children(found)}<Blocks blocks={importanceBlocks(study, found)} />{/snippet}
        </Pending>
        <Terms names={['importance']} />
      {:else if view === 'activity'}
        <Pending of={days}>
          {#snippet children(found)}<ChartView
              chart={activityByDay(found, roster.activity?.byDay ? 'day' : 'week')}
            />{/snippet}
        </Pending>
      {:else}
        <TableView table={choicesTable(study, runs)} />
      {/if}
    {/snippet}
  </Tabs>
</section>
