<script lang="ts">
  import { say } from '../../text/say';
  import { strangerWarnings } from '../../wording/strangers';
  import { privacy } from '../state/privacy.svelte';
  import { workbench } from '../state/workbench.svelte';

  const { data, inputs } = $derived(workbench);
  const warnings = $derived(data ? strangerWarnings(data, inputs.byHand.matches) : []);
</script>

{#each warnings as warning, i (i)}
  <p class="notice warning">
    {warning}
    {#if privacy.hidesNames}{say('stepStudents.untickToMatch')}{/if}
    <button class="link" onclick={() => (workbench.step = 'data')}>{say('stepStudents.matchPeople')}</button>
  </p>
{/each}
