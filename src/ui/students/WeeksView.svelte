<script lang="ts">
  import type { ThisWeek } from '../../results/this-week';
  import { workbench } from '../state/workbench.svelte';
  import EarlierLists from './EarlierLists.svelte';
  import EndTerm from './EndTerm.svelte';
  import HeldUp from './HeldUp.svelte';

  const { list }: { list: ThisWeek } = $props();

  /** Going back to older exports hides none of the later lists. */
  const recorded = $derived.by(() => {
    const { place } = list;
    if (!place?.isPast) return place?.earlier;
    return workbench.inputs.memory.weeks.filter(({ term }) => term === place.now.term);
  });
</script>

<div class="stack">
  {#if list.place}<EarlierLists earlier={recorded!} now={list.place.now} />{/if}
  <EndTerm />
  <HeldUp study={list.study} hasEnded={!list.place} />
</div>
