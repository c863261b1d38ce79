<script lang="ts">
  import type { Finding } from '../../study/jobs/variables/findings';
  import { say, worded } from '../../text/say';
  import { workbench } from '../state/workbench.svelte';
  import { toggled } from './options';

  const { findings }: { findings: Finding[] } = $props();
</script>

{#each findings as { isGuarded, columns, text } (text)}
  <p class="notice warning" role="status">
    {worded(text)}
    {#if isGuarded}
      <button
        class="link"
        aria-label={say('controls.knownInTimeOf', { name: columns[0] })}
        onclick={() =>
          workbench.vary({ knownInTime: toggled(workbench.draft.variables?.knownInTime, columns[0], true) })}
      >
        {say('controls.knownInTime')}
      </button>
    {/if}
  </p>
{/each}
{#each workbench.draft.variables?.knownInTime ?? [] as name (name)}
  <p class="notice warning" role="status">
    {say('controls.unguarded', { name })}
    <button
      class="link"
      onclick={() =>
        workbench.vary({ knownInTime: toggled(workbench.draft.variables?.knownInTime, name, false) })}
    >
      {say('controls.guardItAgain')}
    </button>
  </p>
{/each}
