<script lang="ts">
  import { auditBlocks, gapChart } from '../../charts/fairness';
  import type { Audit } from '../../decide/audit';
  import { auditOf, gapByStage } from '../../results/audits';
  import { protectedOf, type DecisionSettings } from '../../results/decision';
  import { contactList } from '../../results/lists';
  import type { Study } from '../../study/study';
  import { say } from '../../text/say';
  import { verdictOf } from '../../wording/fairness';
  import NumbersField from '../parts/NumbersField.svelte';
  import { orNone, variableOptions, withEntry } from '../parts/options';
  import { Analysis } from '../state/analysis.svelte';
  import { workbench } from '../state/workbench.svelte';
  import Blocks from '../parts/Blocks.svelte';
  import ChartView from '../parts/ChartView.svelte';
  import Pending from '../parts/Pending.svelte';
  import SelectField from '../parts/SelectField.svelte';
  import Terms from '../parts/Terms.svelte';

  const {
    study,
    settings,
    worst,
    audits,
  }: { study: Study; settings: DecisionSettings; worst: string; audits: Analysis<Audit[]> } = $props();

  const audited = $derived(protectedOf(study));
  let chosen = $state<string>();
  let second = $state<string>();
  const first = $derived(chosen ?? worst);
  const place = $derived(audited.findIndex(({ name }) => name === first));
  const columns = $derived(second && second !== first ? [first, second] : [first]);
  const pair = new Analysis((signal) => {
    const [own, all] = [study, [...audited.map(({ name }) => [name]), columns]];
    // Beside the single columns, so that the verdict allows for their comparisons too.
    return columns.length > 1
      ? contactList(own, settings, undefined, signal).then((list) => auditOf(own, [list], all, signal))
      : undefined;
  });
  const byStage = new Analysis((signal) =>
    study.roster.stages.length > 1 ? gapByStage(study, settings, columns, signal) : undefined,
  );
  const cuts = $derived(audits.latest?.[place]?.cuts);
</script>

<div class="row">
  <SelectField
    label={say('stepDecision.groupsBy')}
    value={first}
    options={variableOptions(audited)}
    onchange={(name) => (chosen = name)}
  />
  {#if audited.length > 1}
    <SelectField
      label={say('stepDecision.andBy')}
      value={columns[1]}
      options={orNone(
        variableOptions(audited.filter(({ name }) => name !== first)),
        undefined,
        say('stepDecision.nothingElse'),
      )}
      onchange={(name) => (second = name)}
    />
  {/if}
  {#if cuts}<NumbersField
      label={say('stepDecision.bandsBeginAt')}
      value={cuts}
      onchange={(chosen) => workbench.decide({ bands: withEntry(settings.bands, first, chosen) })}
    />{/if}
</div>
<Pending of={columns.length > 1 ? pair : audits} doing={say('stepDecision.resampling')}>
  {#snippet children(found)}
    {#if columns.length > 1}<p>{verdictOf(study, found.at(-1)!)}</p>{/if}
    <Blocks blocks={auditBlocks(found.at(columns.length > 1 ? -1 : place)!)} />
  {/snippet}
</Pending>
<Pending of={byStage} doing={say('stepDecision.auditingEachStage')}>
  {#snippet children(found)}
    {#if found.some(({ gap }) => gap)}<ChartView chart={gapChart(study, found)} />{/if}
  {/snippet}
</Pending>
<Terms
  names={[
    'recall',
    'falsePositiveRate',
    'precision',
    'calibration',
    'equalisedOdds',
    'impactRatio',
    'bootstrap',
  ]}
/>
