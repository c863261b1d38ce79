<script lang="ts">
  import type { DataSettings } from '../../roster/resolved';
  import { quotedList } from '../../text/message';
  import { say } from '../../text/say';
  import Check from '../parts/Check.svelte';
  import Disclosure from '../parts/Disclosure.svelte';
  import { optionsOf } from '../parts/options';
  import SelectField from '../parts/SelectField.svelte';
  import { workbench } from '../state/workbench.svelte';

  const { cohorts }: { cohorts: NonNullable<DataSettings['cohorts']> } = $props();

  const MOST_NAMED = 6;
  const { column, order, isInTime } = $derived(cohorts);
  const summary = $derived(
    isInTime
      ? say('stepDataColumns.cohortOrder', { order: quotedList(order, MOST_NAMED) })
      : say('stepDataColumns.noCohortOrder'),
  );

  const set = (next: string[] | null): void => workbench.edit({ cohorts: { column, order: next } });
  const swap = (place: number, name: string): void =>
    set(order.with(order.indexOf(name), order[place]).with(place, name));
</script>

<Disclosure {summary}>
  <div class="row">
    {#each isInTime ? order : [] as name, place (place)}
      <SelectField
        label={say('ask.place', { place: place + 1 })}
        value={name}
        options={optionsOf(order)}
        onchange={(chosen) => swap(place, chosen)}
      />
    {/each}
    <Check label={say('ask.noOrder')} checked={!isInTime} onchange={(isOn) => set(isOn ? null : order)} />
  </div>
</Disclosure>
