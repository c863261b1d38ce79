<script lang="ts">
  import { named, namesOf } from '../../roster/columns';
  import type { PreparedData } from '../../roster/prepared';
  import type { OutcomeSettings } from '../../roster/settings';
  import { whole } from '../../text/format';
  import NumberField from '../parts/NumberField.svelte';
  import { labelled, optionsOf, toggled } from '../parts/options';
  import SelectField from '../parts/SelectField.svelte';
  import TextField from '../parts/TextField.svelte';
  import { workbench } from '../state/workbench.svelte';

  const { data }: { data: PreparedData } = $props();

  const SIDES = { atRisk: 'At risk', notAtRisk: 'Not at risk', unsettled: 'Not settled yet' };
  const outcome = $derived(data.outcome ?? workbench.draft.outcome);
  const levels = $derived(named(data.columns, outcome?.column ?? '')?.levels ?? []);

  const set = (changes: Partial<OutcomeSettings>): void =>
    workbench.edit({ outcome: { ...outcome!, ...changes } });
  const holds = (list: string[] | undefined, level: string): boolean =>
    !!list?.some((each) => each.toLowerCase() === level.toLowerCase());
  const sideOf = (level: string): keyof typeof SIDES =>
    holds(outcome?.atRisk, level) ? 'atRisk' : holds(outcome?.notAtRisk, level) ? 'notAtRisk' : 'unsettled';

  function setSide(level: string, side: keyof typeof SIDES): void {
    const those = (wanted: typeof side): string[] =>
      toggled(
        levels.map((each) => each.level).filter((each) => sideOf(each) === wanted),
        level,
        side === wanted,
      );
    set({ atRisk: those('atRisk'), notAtRisk: those('notAtRisk') });
  }
</script>

<section class="card">
  <h3>What to predict</h3>
  <div class="row">
    <SelectField
      label="Outcome"
      value={outcome?.column}
      options={optionsOf(namesOf(data.columns))}
      onchange={(column) => workbench.edit({ outcome: { column: column! } })}
    />
    {#if outcome?.atRisk}
      <TextField
        label="Students at risk are those who…"
        value={outcome.name}
        onchange={(name) => set({ name })}
      />
    {:else if outcome}
      <NumberField label="Pass mark" value={outcome.passMark} onchange={(passMark) => set({ passMark })} />
      <NumberField
        label="Top of the scale"
        value={outcome.scale?.[1]}
        min={0}
        placeholder="as found"
        onchange={(top) => set({ scale: top === undefined ? undefined : [0, top] })}
      />
    {/if}
  </div>
  {#if outcome?.atRisk}
    <div class="row">
      {#each levels as { level, count } (level)}
        <SelectField
          label="{level} ({whole(count)})"
          value={sideOf(level)}
          options={labelled(SIDES)}
          onchange={(side) => setSide(level, side)}
        />
      {/each}
    </div>
  {/if}
</section>
