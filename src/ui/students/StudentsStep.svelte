<script lang="ts">
  import { say } from '../../text/say';
  import Pending from '../parts/Pending.svelte';
  import { followList } from '../state/this-week.svelte';
  import type { StepProps } from '../step-props';
  import Views from './Views.svelte';

  const { study, evidence, best, decision }: StepProps = $props();

  const results = $derived({ study, evidence, best, decision });
  const list = followList(() => results);
</script>

<Pending of={list} doing={say('stepStudents.drawingUpList')}>
  {#snippet children(found)}<Views {results} list={found} />{/snippet}
</Pending>
