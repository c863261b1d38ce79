<script lang="ts">
  import type { Snippet } from 'svelte';

  let {
    summary,
    open = $bindable(false),
    children,
  }: { summary: string; open?: boolean; children: Snippet } = $props();
</script>

<!-- What is closed is not made, so that it starts no work. -->
<details bind:open>
  <summary>{summary}</summary>
  {#if open}<div class="stack">{@render children()}</div>{/if}
</details>
