<!-- A tab in its usual order: the answer, headline figures, the first chart, the settings and then the rest. -->
<script lang="ts" generics="Result">
  import type { Snippet } from 'svelte';
  import type { Block } from '../../charts/block';
  import type { Headline } from '../../wording/variables';
  import { Analysis } from '../state/analysis.svelte';
  import Blocks from '../parts/Blocks.svelte';
  import Headlines from '../parts/Headlines.svelte';
  import Pending from '../parts/Pending.svelte';

  interface Props {
    by: (signal: AbortSignal) => Promise<Result>;
    /** The first block is the answer. */
    show: (found: Result) => Block[];
    figures?: (found: Result) => Headline[];
    doing?: string;
    /** They stay when the work fails, so that it can be put right. */
    settings: Snippet;
    children?: Snippet<[Result | undefined]>;
  }

  const { by, show, figures, doing, settings, children: more }: Props = $props();

  const analysis = new Analysis((signal) => by(signal));
  const blocks = $derived(analysis.latest === undefined ? [] : show(analysis.latest));
</script>

{#snippet part(some: Block[])}
  {#if some.length}<div class={['stack', { outdated: analysis.isPending }]}>
      <Blocks blocks={some} />
    </div>{/if}
{/snippet}

<Pending of={analysis} {doing}>
  {#snippet children(found)}
    {const shown = $derived(figures?.(found) ?? [])}
    <Blocks blocks={blocks.slice(0, 1)} leads />
    {#if shown.length}<Headlines figures={shown} />{/if}
  {/snippet}
</Pending>
<section class="card">
  {@render part(blocks.slice(1, 2))}
  {@render settings()}
  {@render part(blocks.slice(2))}
  {@render more?.(analysis.latest)}
</section>
