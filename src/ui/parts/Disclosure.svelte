<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  let {
    summary,
    open = $bindable(false),
    children,
  }: { summary: string; open?: boolean; children: Snippet } = $props();
</script>

<!-- What is closed is not made, so that it starts no work. -->
<details bind:open>
  <summary><Icon of={ChevronRight} />{summary}</summary>
  {#if open}<div class="stack">{@render children()}</div>{/if}
</details>
