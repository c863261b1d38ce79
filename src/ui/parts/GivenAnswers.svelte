<script lang="ts">
  import { say, worded } from '../../text/say';
  import { workbench } from '../state/workbench.svelte';
</script>

{#if workbench.answers.length}
  <ol aria-label={say('stepData.yourAnswers')}>
    {#each workbench.answers as { asked, choice }, place (place)}
      <li>
        {worded(asked)}
        <strong>{worded(choice.label)}</strong>
        <button
          class="link"
          aria-label={say('stepData.changeAnswerTo', { question: asked })}
          onclick={() => workbench.reopen(place)}
        >
          {say('stepData.change')}
        </button>
      </li>
    {/each}
  </ol>
{/if}

<style>
  li {
    max-width: none;
    color: var(--quiet);
    font-size: var(--text-sm);
  }

  strong {
    color: var(--ink);
    font-weight: var(--medium);
  }
</style>
