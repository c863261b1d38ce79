<script lang="ts">
  import { countsTable, sizeChart } from '../../charts/decision';
  import { isPriced } from '../../decide/settings';
  import { methods } from '../../methods/methods';
  import { assess, measuredIn } from '../../outreach/effect/effect';
  import { say, worded } from '../../text/say';
  import { currentCostSentence, decisionAnswer, waitingSentence } from '../../wording/decision';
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

  const { study, evidence, best, decision: settings }: StepProps = $props();

  const list = followFigures(() => ({ study, evidence, best, decision: settings }));
  const { files, draft, memory } = $derived(workbench.inputs);
  const assessed = new Analysis((signal) => assess(study, { files, draft, memory }, signal));
  const measured = $derived(assessed.latest && measuredIn(assessed.latest));
  const given = $derived(Object.fromEntries(settings.givenPrices.map((price) => [price, settings[price]])));
</script>

<Pending
  of={list}
  doing={settings.remedy === 'none' ? say('stepDecision.ranking') : say('stepDecision.refitting')}
>
  {#snippet children(found)}
    <p class="answer">{decisionAnswer(study, found)}</p>
    {const about = $derived(
      paragraph(found.tested.length > 0 && waitingSentence(found), remedySentence(study, found)),
    )}
    {#if about}<p>{about}</p>{/if}
    <ListWorth {study} list={found} />
    {#if currentCostSentence(found)}<p>{currentCostSentence(found)}</p>{/if}
  {/snippet}
</Pending>
<HelpedNote {study} {settings} />
<section class="card">
  {#if list.latest}<Capacity {settings} list={list.latest} />{/if}
  <div class="row">
    <DecisionStage label={say('stepDecision.actAt')} {study} {settings} />
    <SelectField
      label={say('stepDecision.method')}
      value={settings.method}
      options={[...new Set([settings.method, ...study.recipe.methods])].map((value) => ({
        value,
        label: worded(methods[value].label),
      }))}
      onchange={(method) => workbench.decide({ method })}
    />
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
  {#if measured}<MeasuredRate finding={measured} {settings} list={list.current} />{/if}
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
{#if list.latest?.tested.length}
  <section class={['card', { outdated: list.isPending }]}>
    <ChartView chart={sizeChart(list.latest)} />
    <TableView table={countsTable(study, list.latest)} />
    <Terms names={['capacity', 'recall', 'precision', 'heldOut']} />
  </section>
{/if}
