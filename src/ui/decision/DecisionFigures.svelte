<script lang="ts">
  import type { ContactList } from '../../results/lists';
  import { bySigns, reachOf } from '../../results/reach';
  import type { Study } from '../../study/study';
  import { listedHeadline, reachHeadlines } from '../../wording/headlines';
  import Headlines from '../parts/Headlines.svelte';
  import { Analysis } from '../state/analysis.svelte';

  const { study, list }: { study: Study; list: ContactList } = $props();

  const reach = new Analysis((signal) => {
    const own = list;
    return own.tested.length ? bySigns(study, own, signal).then((signs) => reachOf(own, signs)) : undefined;
  });
  const tested = $derived(list.tested.length ? reachHeadlines(reach.latest ?? reachOf(list)) : []);
  const current = $derived(
    list.waiting.length ? [listedHeadline(list.sizes.waiting, list.waiting.length)] : [],
  );
</script>

<div aria-busy={reach.isPending}><Headlines figures={[...tested, ...current]} /></div>
