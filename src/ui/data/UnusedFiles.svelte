<script lang="ts">
  import type { OpenFile } from '../../project/inputs';
  import { withFileUsed, withoutTables } from '../../project/terms';
  import { say } from '../../text/say';
  import { workbench } from '../state/workbench.svelte';

  const { files }: { files: OpenFile[] } = $props();
</script>

{#if files.length}
  <section class="card">
    <h3>{say('stepData.unusedFiles')}</h3>
    {#each files as open (open.id)}
      {const { name } = $derived(open.file)}
      <p>
        {name}
        <button
          class="link"
          aria-label={say('stepData.useFile', { file: name })}
          onclick={() => workbench.change((inputs) => withFileUsed(inputs, open))}
        >
          {say('stepData.use')}
        </button>
        <button
          class="link"
          aria-label={say('stepData.removeNamed', { name })}
          onclick={() => workbench.change((inputs) => withoutTables(inputs, open.tables))}
        >
          {say('stepData.remove')}
        </button>
      </p>
    {/each}
  </section>
{/if}
