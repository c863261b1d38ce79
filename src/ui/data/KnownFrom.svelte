<script lang="ts">
  import type { ColumnReport, PreparedData } from '../../roster/prepared';
  import { own } from '../../roster/settings';
  import { counted } from '../../text/format';
  import { isBySemester } from '../../wording/stages';
  import { toggled } from '../parts/options';
  import { workbench } from '../state/workbench.svelte';
  import StageField from '../parts/StageField.svelte';

  const { data }: { data: PreparedData } = $props();

  const columns = $derived(
    data.columns.filter(
      ({ use, knownFrom = 0, group }) =>
        use !== 'ignored' && use !== 'design' && (knownFrom > 0 || group === 'marks'),
    ),
  );
  const undated = $derived(columns.filter(({ knownFrom }) => knownFrom === Infinity));
  const unit = $derived(isBySemester(data.roster?.stages) ? 'semester' : 'week');
  let ticked = $state<string[]>([]);

  function set(stages: [string, number | undefined][]): void {
    const all = new Map([...Object.entries(workbench.draft.knownFrom ?? {}), ...stages]);
    workbench.edit({
      knownFrom: Object.fromEntries(
        [...all].flatMap(([name, stage]) => (stage === undefined ? [] : [[name, stage]])),
      ),
    });
    ticked = [];
  }

  function grounds({ name, knownFrom, proposed }: ColumnReport): string {
    if (knownFrom === Infinity) return `Not used until it has a ${unit}`;
    return own(workbench.draft.knownFrom, name) === undefined && proposed
      ? `Proposed from ${proposed.from}`
      : 'Set by you';
  }
</script>

{#if columns.length}
  <section class="card">
    <h3>When each result became known</h3>
    <p>
      Give the {unit} by whose end it was marked and available, not the one in which it was set.
      {#if undated.length}{counted(undated.length, 'result has', 'results have')} no {unit}, and will not be
        used.{/if}
    </p>
    <div class="scroll">
      <table>
        <thead><tr><th>Result</th><th>Known from {unit}</th><th>Grounds</th></tr></thead>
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
                  label="{column.name} is known from {unit}"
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
            label={ticked.length ? 'Set the ticked ones to' : `Set all with no ${unit} to`}
            onchange={(stage) =>
              set((ticked.length ? ticked : undated.map(({ name }) => name)).map((name) => [name, stage]))}
          />
        {/key}
      {/if}
      {#if undated.some(({ namedWeek }) => namedWeek)}
        <button onclick={() => set(undated.map(({ name, namedWeek }) => [name, namedWeek && namedWeek + 1]))}>
          Use the week after the one in each name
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
