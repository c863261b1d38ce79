<!-- Who gets the list's places, and whose students they are. -->
<script lang="ts">
  import { SHARES } from '../../../decide/settings';
  import { teamIn } from '../../../results/places/team';
  import type { Results } from '../../../results/results';
  import type { ThisWeek } from '../../../results/this-week';
  import { say } from '../../../text/say';
  import { caseloadsAnswer, columnLabel, costSentence } from '../../../wording/caseloads';
  import { wordedOptions } from '../../parts/options';
  import SelectField from '../../parts/SelectField.svelte';
  import { workbench } from '../../state/workbench.svelte';
  import ListSize from '../../students/ListSize.svelte';
  import WorkbooksView from '../workbooks/WorkbooksView.svelte';
  import LotteryCard from './LotteryCard.svelte';
  import PartsTable from './PartsTable.svelte';
  import ReachedCard from './ReachedCard.svelte';
  import { splittingColumns } from './splitting-columns';
  import StaffTable from './StaffTable.svelte';

  const { results, list }: { results: Results; list: ThisWeek } = $props();

  const settings = $derived(results.decision);
  const { split, deal } = $derived(settings);
  const { roster, recipe } = $derived(results.study);
  const { staff } = $derived(teamIn(workbench.inputs.memory));
  const columns = $derived(splittingColumns(roster, recipe.alsoShown, split?.column));
  /** A column's name, or whether the list is dealt. */
  const ways: { value: string | boolean; label: string }[] = $derived([
    { value: false, label: say('caseloads.way.none') },
    { value: true, label: say('caseloads.way.deal') },
    ...wordedOptions(columns, (name) => say('caseloads.way.split', { column: columnLabel(roster, name) })),
  ]);

  function setWay(way: string | boolean): void {
    workbench.decide({
      deal: way === true || undefined,
      split: typeof way === 'string' ? { column: way, share: split?.share } : undefined,
    });
  }
</script>

<div>
  <p class="answer">{caseloadsAnswer(list, staff.length)}</p>
  {#if costSentence(list)}<p class="quiet">{costSentence(list)}</p>{/if}
</div>
<div class="sharing">
  <section class="card">
    <div class="row">
      <SelectField
        label={say('caseloads.share')}
        value={split?.column ?? !!deal}
        options={ways}
        onchange={setWay}
      />
      <ListSize {settings} {list} isBesideParts />
      {#if split && settings.cutoff === 'capacity'}
        <SelectField
          label={say('caseloads.shareOut')}
          value={split.share ?? 'size'}
          options={wordedOptions(SHARES, (share) => say(`caseloads.shareOut.${share}`))}
          onchange={(share) => workbench.decide({ split: { ...split!, share } })}
        />
      {/if}
    </div>
    <!-- The list lags a moment behind the settings, so what describes it goes by its own. -->
    {#if list.study.recipe.decision.split}
      <PartsTable {list} />
    {:else if deal}
      <StaffTable {list} />
    {/if}
  </section>
  <WorkbooksView {list} />
</div>
<div class="columns">
  <ReachedCard {list} {settings} />
  <LotteryCard {list} />
</div>

<style>
  .sharing {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-5);
  }

  @media (min-width: 68rem) {
    .sharing {
      grid-template-columns: minmax(0, 1fr) 20rem;
    }
  }
</style>
