<!-- The way in for a history that was not recognised. -->
<script lang="ts">
  import { askingAgain } from '../../describe/history/changing';
  import type { Reading } from '../../describe/reading';
  import { say } from '../../text/say';
  import { workbench } from '../state/workbench.svelte';

  const { data }: { data: Reading } = $props();

  const table = $derived(data.files.find(({ hasLayout }) => !hasLayout));
</script>

{#if table && !data.history && data.terms.length === 1}
  <p>
    <button
      class="link"
      onclick={() => workbench.answer(askingAgain(table.settings.id?.at(-1) ?? table.columns[0]))}
    >
      {say('stepHistory.readAsHistory')}
    </button>
  </p>
{/if}
