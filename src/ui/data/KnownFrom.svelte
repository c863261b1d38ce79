<script lang="ts">
  import type { ColumnReport } from '../../describe/reading';
  import type { ReadRoster } from '../../project/roster-request';
  import { columnChanges } from '../../recipe/edit';
  import { own } from '../../roster/settings';
  import { say } from '../../text/say';
  import { toggled } from '../parts/options';
  import StageField from '../parts/StageField.svelte';
  import { workbench } from '../state/workbench.svelte';

  const { data }: { data: ReadRoster } = $props();

  type Result = ColumnReport & { knownFrom: number };

  const columns = $derived.by(() => {
    const variables = new Map(data.roster!.variables.map((variable) => [variable.name, variable]));
    return data.columns.flatMap((column): Result[] => {
      const { use, knownFrom = 0, group } = variables.get(column.name) ?? {};
      const isResult = use !== 'ignored' && use !== 'design' && (knownFrom > 0 || group === 'marks');
      return isResult ? [{ ...column, knownFrom }] : [];
    });
  });
  const undated = $derived(columns.filter(({ knownFrom }) => knownFrom === Infinity));
  const unit = $derived(data.settings!.stageUnit);
  let ticked = $state<string[]>([]);

  function set(stages: [string, number | undefined][]): void {
    workbench.answer({ changes: stages.flatMap(([name, knownFrom]) => columnChanges(name, { knownFrom })) });
    ticked = [];
  }

  function grounds({ name, knownFrom, proposed }: Result): string {
    if (knownFrom === Infinity) return say('stepDataSettings.notUsed', { unit });
    const given = own(workbench.draft.columns, name);
    const isProposed = proposed?.stage === knownFrom && (given?.knownFrom === undefined || given.proposed);
    return isProposed ? say('stepDataSettings.proposedFrom', proposed) : say('stepDataSettings.setByYou');
  }
</script>

{#if columns.length}
  <section class="card">
    <h3>{say('stepDataSettings.whenKnown')}</h3>
    <p>
      {say('stepDataSettings.giveStage', { unit })}
      {#if undated.length}{say('stepDataSettings.undated', { count: undated.length, unit })}{/if}
    </p>
    <div class="scroll">
      <table>
        <thead>
          <tr>
            <th>{say('stepDataSettings.result')}</th>
            <th>{say('stepDataSettings.knownFrom', { unit })}</th>
            <th>{say('stepDataSettings.grounds')}</th>
          </tr>
        </thead>
        <tbody>
          {#each columns as column (column.name)}
            <tr>
              <td>
                <label class="check">
                  <input
                    type="checkbox"
                    checked={ticked.includes(column.name)}
                    onchange={({ currentTarget }) =>
                      (ticked = toggled(ticked, column.name, currentTarget.checked))}
                  />{column.name}
                </label>
              </td>
              <td class="bare">
                <StageField
                  label={say('stepDataSettings.isKnownFrom', { name: column.name, unit })}
                  value={column.knownFrom}
                  onchange={(stage) => set([[column.name, stage]])}
                />
              </td>
              <td class="quiet">{grounds(column)}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
    <div class="row">
      {#if ticked.length || undated.length}
        {#key ticked.length || undated.length}
          <StageField
            label={ticked.length
              ? say('stepDataSettings.setTicked')
              : say('stepDataSettings.setUndated', { unit })}
            onchange={(stage) =>
              set((ticked.length ? ticked : undated.map(({ name }) => name)).map((name) => [name, stage]))}
          />
        {/key}
      {/if}
      {#if undated.some(({ namedWeek }) => namedWeek)}
        <button
          onclick={() =>
            set(undated.flatMap(({ name, namedWeek }) => (namedWeek ? [[name, namedWeek + 1]] : [])))}
        >
          {say('stepDataSettings.useNamedWeeks')}
        </button>
      {/if}
    </div>
  </section>
{/if}

<style>
  .scroll {
    max-height: 26rem;
  }
</style>
