<script lang="ts" generics="Result">
  import type { Block } from '../../charts/block';
  import { Analysis } from '../state/analysis.svelte';
  import Blocks from './Blocks.svelte';
  import Pending from './Pending.svelte';

  interface Props {
    /** Work for the workers. It starts again whenever something that it reads changes. */
    by: (signal: AbortSignal) => Promise<Result>;
    show: (found: Result) => Block[];
    doing?: string;
  }

  const { by, show, doing }: Props = $props();

  const analysis = new Analysis((signal) => by(signal));
</script>

<Pending of={analysis} {doing}>
  {#snippet children(found)}<Blocks blocks={show(found)} />{/snippet}
</Pending>
