<script lang="ts">
  import { dictionaryTable, summaryOf } from '../../charts/variables/dictionary';
  import { mapWithPauses } from '../../export/pause';
  import { columnChanges } from '../../recipe/edit';
  import { named } from '../../roster/columns';
  import { own, type ColumnDraft } from '../../roster/settings';
  import { whereKnown } from '../../study/jobs/variables/known';
  import type { Study } from '../../study/study';
  import { say } from '../../text/say';
  import { typeName } from '../../wording/names';
  import { wordedOptions, variableOptions } from '../parts/options';
  import { Analysis } from '../state/analysis.svelte';
  import { workbench } from '../state/workbench.svelte';
  import Check from '../parts/Check.svelte';
  import Pending from '../parts/Pending.svelte';
  import SelectField from '../parts/SelectField.svelte';
  import StageField from '../parts/StageField.svelte';
  import TableView from '../parts/TableView.svelte';
  import TextField from '../parts/TextField.svelte';
  import NameLevels from './NameLevels.svelte';
  import { shownVariable } from './shown-levels';

  const { study, leaks }: { study: Study; leaks: string[] } = $props();

  const { recipe, roster } = $derived(study);
  const editable = $derived(roster.variables.filter(({ use }) => use !== 'design' && use !== 'outreach'));
  let chosen = $state<string>();
  const variable = $derived(named(editable, chosen ?? '') ?? editable[0]);
  const name = $derived(variable?.name);
  const column = $derived(named(workbench.data?.columns ?? [], name ?? ''));
  const { label } = $derived(own(recipe.columns, name) ?? ({} as ColumnDraft));
  const shownType: 'category' | 'number' = $derived(variable?.levels ? 'category' : 'number');
  const summarised = new Analysis(async () => {
    const variables = roster.variables.map((each) => whereKnown(roster, each));
    await mapWithPauses(variables, (each) => summaryOf(each));
    return variables;
  });

  const set = (settings: ColumnDraft): void => workbench.answer({ changes: columnChanges(name, settings) });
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
      value={label}
      placeholder={name}
      onchange={(label) => set({ label })}
    />
    {#if column?.numeric}<SelectField
        label={say('stepVariables.type')}
        value={shownType}
        options={wordedOptions(['number', 'category'] as const, typeName)}
        onchange={(type) => set({ type, isMark: undefined, levelLabels: undefined })}
      />{/if}
    <StageField
      label={say('stepVariables.knownFromStage')}
      value={variable.knownFrom}
      onchange={(knownFrom) => set({ knownFrom })}
    />
    <Check
      label={say('stepVariables.leaveOut')}
      checked={variable.use === 'ignored'}
      onchange={(isOn) => set({ ignored: isOn })}
    />
    <Check
      label={say('stepVariables.protected')}
      checked={variable.isProtected}
      onchange={(isOn) => set({ protected: isOn })}
    />
  </div>
  <NameLevels {study} names={[name]} />
{/if}
<Pending of={summarised} doing={say('stepVariables.summarisingEachVariable')}>
  {#snippet children(variables)}<TableView
      table={dictionaryTable(variables.map(shownVariable), leaks, roster.stages)}
    />{/snippet}
</Pending>
