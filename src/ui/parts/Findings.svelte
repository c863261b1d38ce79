<script lang="ts">
  import type { Finding } from '../../study/variables/guards';
  import { workbench } from '../state/workbench.svelte';
  import { toggled } from './options';

  const { findings }: { findings: Finding[] } = $props();
</script>

{#each findings as { isGuarded, columns, text } (text)}
  <p class="notice warning" role="status">
    {text}
    {#if isGuarded}
      <button
        class="link"
        aria-label="It was known in time: {columns[0]}"
        onclick={() =>
          workbench.vary({ knownInTime: toggled(workbench.draft.variables?.knownInTime, columns[0], true) })}
      >
        It was known in time
      </button>
    {/if}
  </p>
{/each}
{#each workbench.draft.variables?.knownInTime ?? [] as name (name)}
  <p class="notice warning" role="status">
    You have said that “{name}” was known in time, so it is used even if it gives the outcome away.
    <button
      class="link"
      onclick={() =>
        workbench.vary({ knownInTime: toggled(workbench.draft.variables?.knownInTime, name, false) })}
    >
      Guard it again
    </button>
  </p>
{/each}
