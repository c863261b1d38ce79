<script lang="ts">
  import { bandBlocks } from '../../charts/students/bands';
  import type { CheckedRisks } from '../../results/risk-check';
  import { say } from '../../text/say';
  import { checkAnswer } from '../../wording/risks';
  import Blocks from '../parts/Blocks.svelte';
  import Disclosure from '../parts/Disclosure.svelte';

  const { check }: { check: CheckedRisks } = $props();
</script>

<p>{checkAnswer(check)}</p>
{#if check.bands.length > 1}
  <Disclosure summary={say('risks.section')}><Blocks blocks={bandBlocks(check)} /></Disclosure>
{/if}
