<script lang="ts">
  import { ownPlaces } from '../../decide/apportion';
  import { countOfShare, shareListing } from '../../decide/list';
  import { isPriced } from '../../decide/settings';
  import type { DecisionSettings } from '../../results/decision';
  import { sizeOf, studentsOf, type ContactList } from '../../results/lists';
  import { say } from '../../text/say';
  import { allotmentSentence } from '../../wording/caseloads';
  import { labelled } from '../parts/options';
  import { workbench } from '../state/workbench.svelte';
  import NumberField from '../parts/NumberField.svelte';
  import SelectField from '../parts/SelectField.svelte';

  const { settings, list }: { settings: DecisionSettings; list: ContactList } = $props();

  const about = $derived(workbench.study && allotmentSentence(workbench.study.roster, list));
  const students = $derived(studentsOf(list).length);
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

  /** By the settings, since the list may not yet have caught up with them. */
  function sizeNow(): number {
    if (settings.cutoff === 'value') return sizeOf(list);
    return isShare ? countOfShare(settings.capacity, students) : Math.floor(settings.capacity);
  }

  /** A share or a number keeps the list as it is. */
  function setWay(way: DecisionSettings['capacityIn'] | 'value'): void {
    if (way === 'value') return workbench.decide({ cutoff: way });
    const capacity = way === 'share' ? shareListing(sizeNow(), students) : sizeNow();
    workbench.decide({ cutoff: 'capacity', capacityIn: way, capacity });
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
    }).filter(({ value }) => value !== 'value' || isPriced(settings))}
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
    <!-- A slider clamps its value to its range, so it is made anew with the range. -->
    {#key isShare ? 100 : students}<input
        type="range"
        aria-label={say('stepDecision.capacitySlider')}
        min="0"
        max={isShare ? 100 : students}
        value={shown}
        oninput={({ currentTarget }) => set(currentTarget.valueAsNumber, 'capacity')}
      />{/key}
  {/if}
</div>
{#if about}<p class="quiet">
    {about}
    {#if list.allotments && list.settings.split && ownPlaces(list.allotments.waiting.parts, list.settings.split).some(Number.isFinite)}{say(
        'caseloads.figures.ownPlaces',
      )}{/if}
  </p>{/if}

<style>
  input {
    flex: 1 1 14rem;
    height: 2.1rem;
  }
</style>
