<script lang="ts">
  import type { Block } from '../../charts/block';
  import ChartView from './ChartView.svelte';
  import TableView from './TableView.svelte';

  /** With `leads`, a first paragraph is set as the answer. */
  const { blocks, leads = false }: { blocks: Block[]; leads?: boolean } = $props();
</script>

{#each blocks as block, i (i)}
  {#if typeof block === 'string'}
    <p class={{ answer: leads && !i }}>{block}</p>
  {:else if 'items' in block}
    <ul>
      {#each block.items as item, j (j)}<li>{item}</li>{/each}
    </ul>
  {:else if 'chart' in block}
    <ChartView chart={block.chart} />
  {:else}
    <TableView table={block.table} />
  {/if}
{/each}
