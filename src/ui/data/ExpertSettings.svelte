<script lang="ts">
  import { named, namesOf } from '../../roster/columns';
  import type { PreparedData } from '../../roster/prepared';
  import { MOST_WORKERS } from '../../study/recipe/schema';
  import Check from '../parts/Check.svelte';
  import CheckList from '../parts/CheckList.svelte';
  import NumberField from '../parts/NumberField.svelte';
  import { labelled, numbersIn, optionsOf, orNone } from '../parts/options';
  import SelectField from '../parts/SelectField.svelte';
  import { LAST_STAGE } from '../parts/StageField.svelte';
  import TextField from '../parts/TextField.svelte';
  import { defaultWorkers } from '../state/pool';
  import { workbench } from '../state/workbench.svelte';

  const { data }: { data: PreparedData } = $props();

  const TESTS = { folds: 'Random folds', cohortColumn: 'Later cohorts', foldColumn: 'Folds from a column' };
  const settings = $derived(data.settings ?? workbench.draft);
  const validation = $derived(settings.validation ?? {});
  const test = $derived(
    validation.cohortColumn ? 'cohortColumn' : validation.foldColumn ? 'foldColumn' : 'folds',
  );
  const grouping = $derived(data.columns.filter(({ levels, use }) => levels.length > 1 && use !== 'outcome'));
  const offered = $derived(
    data.columns.filter(({ use }) => use && use !== 'outcome' && use !== 'design' && use !== 'ignored'),
  );

  function setTest(
    kind: keyof typeof TESTS,
    column = data.roster?.cohorts?.column ?? grouping[0]?.name,
  ): void {
    workbench.edit({ validation: kind === 'folds' ? { folds: 10 } : { [kind]: column } });
  }

  function setStages(text?: string): void {
    const stages = numbersIn(text).filter(
      (stage) => Number.isInteger(stage) && stage >= 0 && stage <= LAST_STAGE,
    );
    workbench.edit({ stages: stages.length ? stages : undefined });
  }
</script>

<div class="row">
  <TextField
    label="Stages to study"
    value={data.roster?.stages.map(({ number }) => number).join(', ')}
    onchange={setStages}
  />
  {#if !workbench.draft.terms}
    <TextField
      label="Start of term"
      type="date"
      value={settings.start}
      onchange={(start) => workbench.edit({ start })}
    />
  {/if}
  <NumberField
    label="Marking delay, in days"
    value={settings.markingDelay}
    min={0}
    max={365}
    placeholder="0"
    whole
    onchange={(markingDelay) => workbench.edit({ markingDelay })}
  />
  <SelectField
    label="Day of leaving"
    value={settings.leftAt ?? null}
    options={orNone(optionsOf(namesOf(data.columns)), null)}
    onchange={(leftAt) => workbench.edit({ leftAt })}
  />
  <NumberField
    label="Seed"
    value={workbench.draft.seed ?? 1}
    whole
    onchange={(seed) => workbench.edit({ seed })}
  />
  <NumberField
    label="Workers"
    value={workbench.draft.workers ?? defaultWorkers}
    min={1}
    max={MOST_WORKERS}
    whole
    onchange={(workers) => workbench.edit({ workers })}
  />
</div>
<div class="row">
  <SelectField label="Test on" value={test} options={labelled(TESTS)} onchange={setTest} />
  {#if test === 'folds'}
    <NumberField
      label="Folds"
      value={validation.folds}
      min={2}
      max={50}
      whole
      onchange={(folds) => workbench.edit({ validation: { folds } })}
    />
  {:else}
    <SelectField
      label="Column to test by"
      value={validation[test]}
      options={optionsOf(namesOf(grouping))}
      onchange={(column) => setTest(test, column)}
    />
  {/if}
  {#if validation.cohortColumn}
    {const cohorts = $derived(
      named(data.columns, validation.cohortColumn)?.levels.map(({ level }) => level) ?? [],
    )}
    <CheckList
      label="Cohorts to test on"
      required
      chosen={validation.test ?? []}
      options={optionsOf(cohorts)}
      onchange={(chosen) => workbench.edit({ validation: { ...validation, test: chosen } })}
    />
  {/if}
</div>
<CheckList
  label="Protected columns, which are audited"
  chosen={settings.protected ?? []}
  options={optionsOf(namesOf(offered))}
  onchange={(names) => workbench.edit({ protected: names })}
/>
<Check
  label="Let protected columns be predictors too"
  checked={!!settings.predictWithProtected}
  onchange={(isOn) => workbench.edit({ predictWithProtected: isOn })}
/>
