<script lang="ts">
  import type { Snippet } from 'svelte';
  import { columnChanges } from '../../recipe/edit';
  import { blanksBlocks, blanksHeadlines, strategyBlocks } from '../../charts/variables/gaps';
  import { csvFile } from '../../export/csv';
  import { named } from '../../roster/columns';
  import { own } from '../../roster/settings';
  import type { RunSpec } from '../../study/fit/spec';
  import type { Study } from '../../study/study';
  import { tryStrategies } from '../../study/variables/trials';
  import { say, worded } from '../../text/say';
  import { STRATEGIES, type FillSettings } from '../../variables/settings';
  import { labelled, optionsOf, orNone, variableOptions, withEntry } from '../parts/options';
  import { download } from '../state/downloads';
  import { workbench } from '../state/workbench.svelte';
  import CheckList from '../parts/CheckList.svelte';
  import Disclosure from '../parts/Disclosure.svelte';
  import Found from '../parts/Found.svelte';
  import NumberField from '../parts/NumberField.svelte';
  import SelectField from '../parts/SelectField.svelte';
  import Answered from './Answered.svelte';

  const { study, spec, stageField }: { study: Study; spec: RunSpec; stageField: Snippet } = $props();

  const { roster, recipe } = $derived(study);
  const predictors = $derived(roster.variables.filter(({ use }) => use === 'predictor'));
  let column = $state<string>();
  const filling: FillSettings = $derived((column && own(spec.variables.columns, column)) || spec.variables);

  const exceptions = $derived(Object.entries(spec.variables.columns ?? {}));

  const dropException = (name: string): void =>
    workbench.vary({ columns: withEntry(spec.variables.columns, name, undefined) });

  function set(changes: FillSettings): void {
    const { missing, constant, within } = filling;
    workbench.vary(
      column
        ? { columns: withEntry(spec.variables.columns, column, { missing, constant, within, ...changes }) }
        : { ...changes, columns: undefined },
    );
  }

  const downloadFilled = (): Promise<boolean> =>
    download('student-data.filled.csv', () =>
      study.run('filledTable', spec).then(({ header, rows }) => csvFile(header.map(worded), rows)),
    );
</script>

<Answered
  by={(signal) =>
    Promise.all([
      study.cached('blanks', spec, { signal }),
      study.cached('screen', { stage: spec.stage, ofBlanks: true }, { signal }),
    ])}
  show={(found) => blanksBlocks(...found)}
  figures={([blanks]) => blanksHeadlines(blanks)}
>
  {#snippet settings()}
    <div class="row">
      <SelectField
        label={say('stepVariables.fillBlanksOf')}
        value={column}
        options={orNone(variableOptions(predictors), undefined, say('stepVariables.everyColumn'))}
        onchange={(name) => (column = name)}
      />
      <SelectField
        label={say('stepVariables.strategy')}
        value={filling.missing ?? 'mean'}
        options={labelled(STRATEGIES)}
        onchange={(missing) => set({ missing })}
      />
      {#if filling.missing === 'constant'}
        <NumberField
          label={say('stepVariables.constantForNumbers')}
          value={filling.constant ?? 0}
          onchange={(constant) => set({ constant })}
        />
      {:else if (filling.missing ?? 'mean') === 'mean'}
        <SelectField
          label={say('stepVariables.takenWithin')}
          value={filling.within}
          options={orNone(
            variableOptions(predictors.filter(({ levels }) => levels)),
            undefined,
            say('stepVariables.allStudents'),
          )}
          onchange={(within) => set({ within })}
        />
      {/if}
      {@render stageField()}
      <button onclick={downloadFilled}>{say('stepVariables.downloadFilledTable')}</button>
    </div>
    {#each exceptions as [name, { missing = 'mean' }] (name)}
      {const label = $derived(named(roster.variables, name)!.label)}
      <p>
        {say('stepVariables.ownStrategy', { label, strategy: STRATEGIES[missing] })}
        <button
          class="link"
          aria-label={say('stepVariables.fillLikeTheRestOf', { label })}
          onclick={() => dropException(name)}
        >
          {say('stepVariables.fillLikeTheRest')}
        </button>
      </p>
    {/each}
    {#if column && roster.cohorts && !named(recipe.derived, column)}
      <CheckList
        label={say('stepVariables.unobserved')}
        chosen={own(recipe.columns, column)?.unobserved ?? []}
        options={optionsOf(roster.cohorts.names)}
        onchange={(cohorts) =>
          workbench.answer({
            changes: columnChanges(column!, { unobserved: cohorts.length ? cohorts : undefined }),
          })}
      />
    {:else if roster.cohorts}
      <p class="quiet">{say('stepVariables.aboutUnobserved')}</p>
    {/if}
  {/snippet}
  <Disclosure summary={say('stepVariables.compareTheStrategies')}>
    <Found
      doing={say('stepVariables.tryingEachStrategy')}
      by={(signal) => tryStrategies(study, spec, signal)}
      show={(found) => strategyBlocks(study, found)}
    />
  </Disclosure>
</Answered>
