<script lang="ts">
  import { dictionaryTable, summaryOf } from '../../charts/variables/dictionary';
  import { mapWithPauses } from '../../export/pause';
  import { named } from '../../roster/columns';
  import { own } from '../../roster/settings';
  import type { Study } from '../../study/study';
  import { say } from '../../text/say';
  import { typeName } from '../../wording/names';
  import { labelled, toggled, variableOptions, withEntry } from '../parts/options';
  import { Analysis } from '../state/analysis.svelte';
  import { workbench } from '../state/workbench.svelte';
  import Check from '../parts/Check.svelte';
  import Disclosure from '../parts/Disclosure.svelte';
  import Pending from '../parts/Pending.svelte';
  import SelectField from '../parts/SelectField.svelte';
  import StageField from '../parts/StageField.svelte';
  import TableView from '../parts/TableView.svelte';
  import TextField from '../parts/TextField.svelte';

  const { study, leaks }: { study: Study; leaks: string[] } = $props();

  const { recipe, roster } = $derived(study);
  const editable = $derived(roster.variables.filter(({ use }) => use !== 'design'));
  let chosen = $state<string>();
  const variable = $derived(named(editable, chosen ?? '') ?? editable[0]);
  const name = $derived(variable?.name);
  const column = $derived(named(workbench.data?.columns ?? [], name ?? ''));
  const levelLabels = $derived(own(recipe.levelLabels, name));
  const summarised = new Analysis(async () => {
    const { variables } = roster;
    await mapWithPauses(variables, (each) => summaryOf(each));
    return variables;
  });

  function setType(type: 'number' | 'category'): void {
    workbench.edit({
      categories: toggled(recipe.categories, name, type === 'category'),
      levelLabels: withEntry(recipe.levelLabels, name, undefined),
    });
  }
</script>

{#if variable}
  <div class="row">
    <SelectField
      label={say('stepVariables.edit')}
      value={name}
      options={variableOptions(editable)}
      onchange={(value) => (chosen = value)}
    />
    <TextField
      label={say('stepVariables.label')}
      value={own(recipe.labels, name)}
      placeholder={name}
      onchange={(label) => workbench.edit({ labels: withEntry(recipe.labels, name, label) })}
    />
    {#if column?.numeric}<SelectField
        label={say('stepVariables.type')}
        value={variable.levels ? 'category' : 'number'}
        options={labelled({ number: typeName('number'), category: typeName('category') })}
        onchange={setType}
      />{/if}
    <StageField
      label={say('stepVariables.knownFromStage')}
      value={variable.knownFrom}
      onchange={(stage) => workbench.edit({ knownFrom: withEntry(workbench.draft.knownFrom, name, stage) })}
    />
    <Check
      label={say('stepVariables.leaveOut')}
      checked={variable.use === 'ignored'}
      onchange={(isOn) => workbench.edit({ ignore: toggled(recipe.ignore, name, isOn) })}
    />
    <Check
      label={say('stepVariables.protected')}
      checked={variable.isProtected}
      onchange={(isOn) => workbench.edit({ protected: toggled(recipe.protected, name, isOn) })}
    />
  </div>
  {#if column && (variable.levels ? column.levels.length : column.levels.length === 2)}
    <Disclosure summary={say('stepVariables.nameOrMergeLevels')}>
      <p class="quiet">{say('stepVariables.aboutMerging')}</p>
      <div class="row">
        {#each column.levels as { level, count } (level)}
          <TextField
            label={say('stepVariables.level', { level, count })}
            value={own(levelLabels, level)}
            placeholder={level}
            onchange={(label) =>
              workbench.edit({
                levelLabels: withEntry(recipe.levelLabels, name, withEntry(levelLabels, level, label)),
              })}
          />
        {/each}
      </div>
    </Disclosure>
  {/if}
{/if}
<Pending of={summarised} doing={say('stepVariables.summarisingEachVariable')}>
  {#snippet children(variables)}<TableView table={dictionaryTable(variables, leaks)} />{/snippet}
</Pending>
