<script lang="ts">
  import { countsTable, sizeChart } from '../../charts/decision';
  import { isPriced } from '../../decide/settings';
  import { methods } from '../../methods/methods';
  import { assess, measuredIn } from '../../outreach/effect/effect';
  import type { Figures } from '../../results/this-week';
  import { say, worded } from '../../text/say';
  import {
    currentCostSentence,
    decisionAnswer,
    untestedAnswer,
    waitingSentence,
  } from '../../wording/decision';
  import { paragraph } from '../../wording/figures';
  import { remedySentence } from '../../wording/remedy';
  import { Analysis } from '../state/analysis.svelte';
  import { followFigures } from '../state/this-week.svelte';
  import { workbench } from '../state/workbench.svelte';
  import type { StepProps } from '../step-props';
  import HelpedNote from '../outreach/effect/HelpedNote.svelte';
  import MeasuredRate from '../outreach/effect/MeasuredRate.svelte';
  import ChartView from '../parts/ChartView.svelte';
  import Check from '../parts/Check.svelte';
  import DecisionStage from '../parts/DecisionStage.svelte';
  import ListWorth from '../parts/ListWorth.svelte';
  import NumberField from '../parts/NumberField.svelte';
  import Pending from '../parts/Pending.svelte';
  import SelectField from '../parts/SelectField.svelte';
  import TableView from '../parts/TableView.svelte';
  import Terms from '../parts/Terms.svelte';
  import TextField from '../parts/TextField.svelte';
  import Capacity from './Capacity.svelte';
  import DecisionFigures from './DecisionFigures.svelte';

  const { study, evidence, best, decision: settings }: StepProps = $props();

  const figures = followFigures(() => ({ study, evidence, best, decision: settings }));
  const { list, bySigns } = $derived<Partial<Figures>>(figures.latest ?? {});
  const isTested = $derived(!bySigns && !!list?.tested.length);
  const { files, draft, memory } = $derived(workbench.inputs);
  const assessed = new Analysis((signal) => assess(study, { files, draft, memory }, signal));
  const measured = $derived(assessed.latest && measuredIn(assessed.latest));
  const given = $derived(Object.fromEntries(settings.givenPrices.map((price) => [price, settings[price]])));
</script>

<Pending
  of={figures}
  doing={settings.remedy === 'none' ? say('stepDecision.ranking') : say('stepDecision.refitting')}
>
  {#snippet children(found)}
    {#if found.bySigns}
      <p class="answer">{untestedAnswer(found.bySigns)}</p>
    {:else}
      <p class="answer">{decisionAnswer(study, found.list)}</p>
      <DecisionFigures {study} list={found.list} />
    {/if}
  {/snippet}
</Pending>
{#if list}
  <section class="card">
    {#if isTested}<div class={{ outdated: figures.isPending }}>
        <ChartView chart={sizeChart(list)} />
      </div>{/if}
    <Capacity settings={bySigns ? { ...settings, cutoff: 'capacity' } : settings} {list} />
    {#if !bySigns}
      <div class={['stack', { outdated: figures.isPending }]}>
        <p>{paragraph(isTested && waitingSentence(list), remedySentence(study, list))}</p>
        <ListWorth {study} {list} />
        <p>{currentCostSentence(list)}</p>
      </div>
    {/if}
  </section>
{/if}
<HelpedNote {study} {settings} />
<section class="card">
  <h3>{say('stepDecision.settings')}</h3>
  <div class="row">
    <SelectField
      label={say('stepDecision.method')}
      value={settings.method}
      options={[...new Set([settings.method, ...study.recipe.methods])].map((value) => ({
        value,
        label: worded(methods[value].label),
      }))}
      onchange={(method) => workbench.decide({ method })}
    />
    <DecisionStage label={say('stepDecision.actAt')} {study} {settings} />
  </div>
  <div class="row">
    <NumberField
      label={say('stepDecision.benefitOfOneSuccess')}
      value={given.benefit}
      min={0}
      max={1e12}
      onchange={(benefit) => workbench.decide({ benefit })}
    />
    <NumberField
      label={say('stepDecision.successRate')}
      value={given.successRate && Number((100 * given.successRate).toFixed(4))}
      min={0}
      max={100}
      onchange={(rate) => workbench.decide({ successRate: rate && rate / 100 })}
    />
    <NumberField
      label={say('stepDecision.costOfContact')}
      value={given.contactCost}
      min={0}
      max={1e12}
      onchange={(contactCost) => workbench.decide({ contactCost })}
    />
    <TextField
      label={say('stepDecision.currency')}
      value={settings.currency}
      placeholder={say('stepDecision.currencyExamples')}
      onchange={(text) => workbench.decide({ currency: text?.slice(0, 8) })}
    />
  </div>
  {#if measured}<MeasuredRate
      finding={measured}
      {settings}
      list={bySigns ? undefined : figures.current?.list}
    />{/if}
  {#if settings.remedy === 'none'}
    <Check
      label={say('reach.useSigns')}
      checked={!!settings.bySigns}
      onchange={(isOn) => workbench.decide({ bySigns: isOn || undefined })}
    />
  {/if}
  {#if !isPriced(settings)}<p class="quiet">
      {say('stepDecision.needsPrices')}
    </p>{/if}
</section>
{#if list && isTested}
  <section class={['card', { outdated: figures.isPending }]}>
    <TableView table={countsTable(study, list)} />
    <Terms names={['capacity', 'recall', 'precision', 'heldOut']} />
  </section>
{/if}
