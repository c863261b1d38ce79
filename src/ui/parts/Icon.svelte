<!-- Import each icon from its own file, as '@lucide/svelte/icons/upload', so that the page holds only those it uses. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';

  const { of: Drawing }: { of: LucideIcon } = $props();
</script>

<!-- It takes the size and colour of the text around it, and that text says what it means. -->
<Drawing class="icon" strokeWidth={1.75} aria-hidden="true" />
