<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import { termLabel, termMeaning } from '../../text/glossary';
  import { say } from '../../text/say';
  import Disclosure from '../parts/Disclosure.svelte';
  import Icon from '../parts/Icon.svelte';
  import Menu from '../parts/Menu.svelte';
  import { termsInView } from '../state/terms-in-view';

  const names = $derived([...new Set([...termsInView].flat())]);
</script>

{#if names.length}
  <div class="glossary unprinted">
    <Menu small isForm>
      {#snippet face()}<Icon of={BookOpen} />{say('shell.glossary')}{/snippet}
      <div class="terms">
        {#each names as name (name)}
          <Disclosure summary={termLabel(name)}><p class="quiet">{termMeaning(name)}</p></Disclosure>
        {/each}
      </div>
    </Menu>
  </div>
{/if}

<style>
  .glossary :global(.link) {
    color: var(--quiet);
  }

  /* It hangs from a bar that stays put, so the page cannot scroll its end into view. */
  .terms {
    max-height: calc(100vh - 10rem);
    margin: calc(-1 * var(--space-1));
    padding: var(--space-1);
    overflow-y: auto;
  }

  .terms :global(details[open] > summary) {
    margin-bottom: 0;
  }

  p {
    padding: 0 0 var(--space-2) var(--space-5);
  }
</style>
