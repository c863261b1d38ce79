<script lang="ts">
  import { columnChanges } from '../../recipe/edit';
  import type { Change } from '../../recipe/paths';
  import type { DataSettings } from '../../roster/resolved';
  import { say } from '../../text/say';
  import NumbersField from '../parts/NumbersField.svelte';
  import { orNone, wordedOptions } from '../parts/options';
  import SelectField from '../parts/SelectField.svelte';
  import StageField from '../parts/StageField.svelte';
  import { workbench } from '../state/workbench.svelte';
  import {
    changesForRole,
    changesForStage,
    takesStage,
    USUAL_ROLES,
    type ListedColumn,
  } from './column-roles';

  interface Props {
    ticked: ListedColumn[];
    unit: DataSettings['stageUnit'];
    ondone(): void;
  }

  const { ticked, unit, ondone }: Props = $props();

  const roles = $derived(USUAL_ROLES.filter((role) => ticked.some(({ offered }) => offered.includes(role))));
  const numeric = $derived(ticked.filter(({ settings }) => settings?.type === 'number' && !settings.barred));

  function change(columns: ListedColumn[], changesFor: (column: ListedColumn) => Change[]): void {
    workbench.answer({ changes: columns.flatMap(changesFor) });
    ondone();
  }
</script>

<div class="notice row" role="group" aria-label={say('stepDataColumns.tickedColumns')}>
  <strong>{say('stepDataColumns.ticked', { count: ticked.length })}</strong>
  {#if roles.length}
    <SelectField
      label={say('stepDataColumns.setRole')}
      value={undefined}
      options={orNone(
        wordedOptions(roles, (role) => say(`stepDataColumns.role.${role}`)),
        undefined,
        say('stepData.choose'),
      )}
      onchange={(role) => role && change(ticked, (column) => changesForRole(column, role, workbench.draft))}
    />
  {/if}
  {#if ticked.some(takesStage)}
    <StageField
      label={say('stepDataColumns.setStage', { unit })}
      onchange={(stage) => change(ticked, (column) => changesForStage(column, stage))}
    />
  {/if}
  {#if numeric.length}
    <NumbersField
      label={say('stepDataColumns.blanks')}
      value={[...new Set(numeric.flatMap(({ settings }) => settings!.blanks ?? []))]}
      onchange={(blanks) => change(numeric, ({ name }) => columnChanges(name, { blanks }))}
    />
  {/if}
  <button class="ghost" onclick={ondone}>{say('stepDataColumns.untick')}</button>
</div>

<style>
  /* It stays in sight while rows far down are ticked, and moves none of them when it appears. */
  div {
    position: sticky;
    bottom: var(--space-3);
    box-shadow: var(--shadow-raised);
  }

  strong {
    line-height: var(--control);
  }
</style>
