<!-- Says that past students were contacted, and what that does to the tested figures. -->
<script lang="ts">
  import { helpedIn } from '../../../outreach/effect/helped';
  import type { DecisionSettings } from '../../../results/decision';
  import { contactList } from '../../../results/lists';
  import type { Study } from '../../../study/study';
  import { helpedSentence } from '../../../wording/effect';
  import { Analysis } from '../../state/analysis.svelte';
  import { workbench } from '../../state/workbench.svelte';

  const { study, settings }: { study: Study; settings: DecisionSettings } = $props();

  const { files, draft, memory } = $derived(workbench.inputs);
  const helped = new Analysis(async (signal) => {
    const [own, decision, inputs] = [study, settings, { files, draft, memory }];
    return helpedIn(own, inputs, () => contactList(own, decision, undefined, signal), signal);
  });
</script>

{#if helped.latest}<p class={{ outdated: helped.isPending }} aria-busy={helped.isPending}>
    {helpedSentence(helped.latest)}
  </p>{/if}
