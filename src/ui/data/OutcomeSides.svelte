<script lang="ts">
  import type { ColumnReport } from '../../describe/reading';
  import { sideIn, sidesBy, type Counted, type Sides } from '../../describe/sides';
  import { outcomeKey } from '../../roster/cells';
  import { SIDES, type OutcomeSettings, type Side } from '../../roster/settings';
  import { say } from '../../text/say';
  import { wordedOptions } from '../parts/options';
  import SelectField from '../parts/SelectField.svelte';

  interface Props {
    outcome: OutcomeSettings;
    column: ColumnReport;
    onchange(sides: Sides): void;
  }

  const { outcome, column, onchange }: Props = $props();

  const isMark = $derived(outcome.passMark !== undefined);
  const sided = $derived(SIDES.flatMap((side) => outcome[side] ?? []));
  /** A category's levels, or what stands in place of a mark; then the blank. */
  const values = $derived.by(() => {
    const counts = new Map(column.levels.map(({ level, count }) => [outcomeKey(level), count]));
    const texts = isMark ? sided : [...column.levels.map(({ level }) => level), ...sided];
    const byKey = new Map(texts.filter(Boolean).map((text) => [outcomeKey(text), text]));
    const filled = [...byKey].map(([key, value]): Counted => ({ value, count: counts.get(key) ?? 0 }));
    return column.glance.blankShare || sided.includes('') ? [...filled, { value: '', count: 0 }] : filled;
  });

  const sideOf = (value: string): Side => sideIn(outcome, value) ?? 'unsettled';

  function labelOf({ value, count }: Counted): string {
    if (!value) return say('stepDataSettings.blank');
    return count ? say('stepDataSettings.level', { level: value, count }) : value;
  }
</script>

{#if values.length}
  <fieldset>
    <legend>{say(isMark ? 'stepDataSettings.codes' : 'stepDataSettings.values')}</legend>
    <div class="row">
      {#each values as each (each.value)}
        <SelectField
          label={labelOf(each)}
          value={sideOf(each.value)}
          options={wordedOptions(SIDES, (side) => say(isMark ? `ask.code.${side}` : `ask.side.${side}`))}
          onchange={(side) =>
            onchange(sidesBy(values, (value) => (value === each.value ? side : sideOf(value))))}
        />
      {/each}
    </div>
  </fieldset>
{/if}

<style>
  legend {
    color: var(--ink);
  }
</style>
