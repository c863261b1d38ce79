<script lang="ts">
  import type { Reading } from '../../describe/reading';
  import { named, namesOf } from '../../roster/columns';
  import { say } from '../../text/say';
  import CheckList from '../parts/CheckList.svelte';
  import NumberField from '../parts/NumberField.svelte';
  import { optionsOf, wordedOptions } from '../parts/options';
  import SelectField from '../parts/SelectField.svelte';
  import { workbench } from '../state/workbench.svelte';

  const { data }: { data: Reading } = $props();

  const DESIGNS = ['folds', 'cohortColumn', 'foldColumn'] as const;
  const validation = $derived((data.settings ?? workbench.draft).validation ?? {});
  const design = $derived(DESIGNS.find((each) => validation[each]) ?? 'folds');
  const grouping = $derived(
    data.columns.filter(({ levels, name }) => levels.length > 1 && name !== data.outcome?.column),
  );

  function setDesign(
    chosen: typeof design,
    column = data.settings?.cohorts?.column ?? grouping[0]?.name,
  ): void {
    workbench.edit({ validation: chosen === 'folds' ? {} : { [chosen]: column } });
  }
</script>

<div class="row">
  <SelectField
    label={say('stepDataSettings.testOn')}
    value={design}
    options={wordedOptions(DESIGNS, (each) => say(`stepDataSettings.test.${each}`))}
    onchange={setDesign}
  />
  {#if design === 'folds'}
    <NumberField
      label={say('stepDataSettings.folds')}
      value={validation.folds}
      min={2}
      max={50}
      whole
      onchange={(folds) => workbench.edit({ validation: { folds } })}
    />
  {:else}
    <SelectField
      label={say('stepDataSettings.testColumn')}
      value={validation[design]}
      options={optionsOf(namesOf(grouping))}
      onchange={(column) => setDesign(design, column)}
    />
  {/if}
  {#if validation.cohortColumn}
    {const cohorts = $derived(
      named(data.columns, validation.cohortColumn)?.levels.map(({ level }) => level) ?? [],
    )}
    <CheckList
      label={say('stepDataSettings.testCohorts')}
      required
      chosen={validation.test ?? []}
      options={optionsOf(cohorts)}
      onchange={(test) => workbench.edit({ validation: { ...validation, test } })}
    />
  {/if}
</div>
