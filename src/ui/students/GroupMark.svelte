<!-- A group's sign, which stays with each row when its heading has scrolled away. -->
<script lang="ts">
  import CircleDashed from '@lucide/svelte/icons/circle-dashed';
  import CircleDot from '@lucide/svelte/icons/circle-dot';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleMinus from '@lucide/svelte/icons/circle-minus';
  import CirclePlus from '@lucide/svelte/icons/circle-plus';
  import Icon from '../parts/Icon.svelte';
  import type { Group } from './lines';

  const { group }: { group: Group } = $props();

  const ICONS = {
    new: CirclePlus,
    still: CircleDot,
    listed: CircleDot,
    improved: CircleCheck,
    gone: CircleMinus,
    rest: CircleDashed,
    unlisted: CircleDashed,
  };
</script>

<span class={group}><Icon of={ICONS[group]} /></span>

<style>
  span {
    display: flex;
    color: var(--edge);
  }

  .new,
  .listed {
    color: var(--accent);
  }

  .still {
    color: var(--warning);
  }

  .improved {
    color: var(--good);
  }
</style>
