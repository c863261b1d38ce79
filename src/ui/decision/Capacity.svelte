<script lang="ts">
  import type { DecisionSettings } from '../../results/decision';
  import { say } from '../../text/say';
  import { labelled } from '../parts/options';
  import { workbench } from '../state/workbench.svelte';
  import NumberField from '../parts/NumberField.svelte';
  import SelectField from '../parts/SelectField.svelte';

  const { settings, students }: { settings: DecisionSettings; students: number } = $props();

  const isShare = $derived(settings.capacityIn === 'share');
  const shown = $derived(isShare ? Number((100 * settings.capacity).toFixed(4)) : settings.capacity);

  function set(value: number | undefined, gesture?: string): void {
    workbench.decide(
      {
        capacity: value && (isShare ? value / 100 : value),
        capacityIn: value === undefined ? undefined : settings.capacityIn,
      },
      gesture,
    );
  }

  function setWay(way: DecisionSettings['capacityIn'] | 'value'): void {
    const { capacity, capacityIn } = settings;
    const converted =
      way === 'share'
        ? Math.min(1, Number((capacity / students).toFixed(2)))
        : Math.floor(capacity * students);
    workbench.decide(
      way === 'value'
        ? { cutoff: way }
        : { cutoff: 'capacity', capacityIn: way, capacity: way === capacityIn ? capacity : converted },
    );
  }
</script>

<div class="row">
  <SelectField
    label={say('stepDecision.sizeListBy')}
    value={settings.cutoff === 'value' ? 'value' : settings.capacityIn}
    options={labelled({
      share: say('stepDecision.way.share'),
      students: say('stepDecision.way.students'),
      value: say('stepDecision.way.value'),
    })}
    onchange={setWay}
  />
  {#if settings.cutoff === 'capacity'}
    <NumberField
      label={isShare ? say('stepDecision.capacityShare') : say('stepDecision.capacityStudents')}
      value={shown}
      min={0}
      max={isShare ? 100 : 1e9}
      whole={!isShare}
      onchange={set}
    />
    <input
      type="range"
      aria-label={say('stepDecision.capacitySlider')}
      min="0"
      max={isShare ? 100 : students}
      value={shown}
      oninput={({ currentTarget }) => set(currentTarget.valueAsNumber, 'capacity')}
    />
  {/if}
</div>

<style>
  input {
    flex: 1 1 14rem;
    height: 2.1rem;
  }
</style>
