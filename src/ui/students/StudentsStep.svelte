<script lang="ts">
  import { thisWeek } from '../../results/this-week';
  import { say } from '../../text/say';
  import Pending from '../parts/Pending.svelte';
  import { Analysis } from '../state/analysis.svelte';
  import { workbench } from '../state/workbench.svelte';
  import type { StepProps } from '../step-props';
  import Views from './Views.svelte';

  const { study, evidence, best, decision }: StepProps = $props();

  const results = $derived({ study, evidence, best, decision });
  // Not the whole of the inputs, since a note changes no list.
  const { files, draft, memory } = $derived(workbench.inputs);
  const list = new Analysis((signal) => thisWeek(results, { files, draft, memory }, signal));
</script>

<Pending of={list} doing={say('stepStudents.drawingUpList')}>
  {#snippet children(found)}<Views {results} list={found} />{/snippet}
</Pending>
