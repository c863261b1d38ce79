<script lang="ts">
  import type { Glance } from '../../describe/glance';
  import { glanceCaption, glanceDescription } from '../../wording/glance';
  import { privacy } from '../state/privacy.svelte';

  const { glance, large = false }: { glance: Glance; large?: boolean } = $props();

  const FEWEST_SLOTS = 8;
  const LEAST_HEIGHT = 0.05;
  // A category may be of people, such as advisers.
  const shown = $derived(privacy.hidesNames ? { ...glance, levels: undefined } : glance);
  const { bars } = $derived(glance);
  const caption = $derived(glanceCaption(shown));
  const outline = $derived.by(() => {
    const tallest = Math.max(...bars);
    const heights = bars.map((count) => count && Math.max(LEAST_HEIGHT, count / tallest));
    return heights.map((height, i) => `M${i} 1h.82v${-height}h-.82z`).join('');
  });
</script>

<span class={['glance', glance.kind, { large }]}>
  {#if bars.length}
    <svg
      role="img"
      aria-label={glanceDescription(shown)}
      viewBox="0 0 {Math.max(FEWEST_SLOTS, bars.length)} 1"
      preserveAspectRatio="none"
    >
      <path d={outline} />
    </svg>
  {/if}
  <span class="caption" title={caption}>{caption}</span>
</span>

<style>
  .glance {
    display: grid;
    grid-template-columns: 4.5rem minmax(0, 1fr);
    align-items: center;
    gap: var(--space-1) var(--space-2);
  }

  svg {
    width: 100%;
    height: 1.25rem;
    border-bottom: 1px solid var(--line-strong);
    fill: var(--accent);
    fill-opacity: 0.75;
  }

  .category svg {
    fill: var(--edge);
  }

  .caption {
    display: -webkit-box;
    grid-column: -2;
    overflow: hidden;
    color: var(--quiet);
    font-size: var(--text-xs);
    font-weight: normal;
    line-height: 1.25;
    overflow-wrap: anywhere;
    white-space: normal;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .caption:only-child {
    grid-column: 1 / -1;
  }

  .large {
    grid-template-columns: minmax(0, 18rem);
  }

  .large svg {
    height: 3.5rem;
  }
</style>
