<script lang="ts">
  import { auditBlocks, gapChart } from '../../charts/fairness';
  import type { Audit } from '../../decide/audit';
  import { gapByStage } from '../../results/audits';
  import { protectedOf, type DecisionSettings } from '../../results/decision';
  import { namesOf } from '../../roster/columns';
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
  import { view } from './view.svelte';

  const {
    study,
    settings,
    worst,
    audits,
  }: { study: Study; settings: DecisionSettings; worst: string; audits: Analysis<Audit[]> } = $props();

  const audited = $derived(protectedOf(study));
  const names = $derived(namesOf(audited));
  const first = $derived(settings.crossed?.[0] ?? names.find((name) => name === view.groupsBy) ?? worst);
  const second = $derived(settings.crossed?.[1]);
  /** A crossed pair's audit comes after the single columns'. */
  const place = $derived(second ? names.length : names.indexOf(first));
  const byStage = new Analysis((signal) =>
    study.roster.stages.length > 1 ? gapByStage(study, settings, place, signal) : undefined,
  );
  const cuts = $derived(audits.latest?.[names.indexOf(first)]?.cuts);

  /** A crossed pair is a setting, because the reports audit it too. */
  function groupBy(name: string, other: string | undefined): void {
    view.groupsBy = name;
    const crossed: [string, string] | undefined = other && other !== name ? [name, other] : undefined;
    if (crossed || second) workbench.decide({ crossed });
  }

  function setBands(chosen: number[] | undefined): void {
    // Other bands may make another column the worst.
    view.groupsBy = first;
    workbench.decide({ bands: withEntry(settings.bands, first, chosen) });
  }
</script>

<div class="row">
  <SelectField
    label={say('stepDecision.groupsBy')}
    value={first}
    options={variableOptions(audited)}
    onchange={(name) => groupBy(name, second)}
  />
  {#if audited.length > 1}
    <SelectField
      label={say('stepDecision.andBy')}
      value={second}
      options={orNone(
        variableOptions(audited.filter(({ name }) => name !== first)),
        undefined,
        say('stepDecision.nothingElse'),
      )}
      onchange={(name) => groupBy(first, name)}
    />
  {/if}
  {#if cuts}<NumbersField label={say('stepDecision.bandsBeginAt')} value={cuts} onchange={setBands} />{/if}
</div>
<Pending of={audits} doing={say('stepDecision.resampling')}>
  {#snippet children(found)}
    {#if found[place]}<Blocks blocks={[verdictOf(study, found[place]), ...auditBlocks(found[place])]} />{/if}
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
