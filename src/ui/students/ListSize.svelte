<script lang="ts">
  import { countOfShare } from '../../decide/list';
  import { sum } from '../../numeric/summary';
  import type { DecisionSettings } from '../../results/decision';
  import { hasOwnPlaces } from '../../results/places/plan';
  import type { Shortlist } from '../../results/shortlist';
  import { say } from '../../text/say';
  import { columnLabel } from '../../wording/caseloads';
  import { view } from '../outreach/view.svelte';
  import NumberField from '../parts/NumberField.svelte';
  import { workbench } from '../state/workbench.svelte';

  interface Props {
    settings: DecisionSettings;
    list: Shortlist;
    /** Elsewhere, a list whose parts have capacities of their own leads to those, since no one number sets its length. */
    isBesideParts?: boolean;
  }

  const { settings, list, isBesideParts = false }: Props = $props();

  const { study, allotment } = $derived(list);
  const leadsToParts = $derived(
    !isBesideParts && list.isCurrent && !!allotment && hasOwnPlaces(study.roster, study.recipe.decision),
  );

  const places = $derived.by(() => {
    const { cutoff, capacity, capacityIn } = settings;
    if (cutoff === 'value' && list.listing) return list.listing.sizes[list.isCurrent ? 'waiting' : 'tested'];
    return capacityIn === 'share' ? countOfShare(capacity, list.rows.length) : Math.floor(capacity);
  });

  function set(capacity: number | undefined): void {
    workbench.decide({
      cutoff: 'capacity',
      capacity,
      capacityIn: capacity === undefined ? undefined : 'students',
    });
  }

  function showParts(): void {
    view.tab = 'caseloads';
    workbench.step = 'outreach';
  }
</script>

{#if leadsToParts}
  <button onclick={showParts}>
    {say('caseloads.placesByPart', {
      places: sum(allotment!.places),
      column: columnLabel(study.roster, allotment!.parts.column),
    })}
  </button>
{:else}
  <NumberField label={say('stepStudents.places')} value={places} min={0} max={1e9} whole onchange={set} />
{/if}
