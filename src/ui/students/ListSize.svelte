<script lang="ts">
  import { countOfShare } from '../../decide/list';
  import type { DecisionSettings } from '../../results/decision';
  import type { Shortlist } from '../../results/shortlist';
  import { say } from '../../text/say';
  import NumberField from '../parts/NumberField.svelte';
  import { workbench } from '../state/workbench.svelte';

  const { settings, list }: { settings: DecisionSettings; list: Shortlist } = $props();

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
</script>

<NumberField label={say('stepStudents.places')} value={places} min={0} max={1e9} whole onchange={set} />
