<script lang="ts">
  import type { ThisWeek } from '../../results/this-week';
  import EarlierLists from './EarlierLists.svelte';
  import EndTerm from './EndTerm.svelte';
  import HeldUp from './HeldUp.svelte';

  const { list }: { list: ThisWeek } = $props();
</script>

<div class="stack">
  {#if list.place}<EarlierLists earlier={list.place.earlier} now={list.place.now} />{/if}
  <EndTerm />
  <HeldUp study={list.study} hasEnded={!list.place} />
</div>
