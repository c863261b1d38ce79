<script lang="ts">
  import { termLabel, termMeaning, type TermName } from '../../text/glossary';
  import { say } from '../../text/say';

  const { names }: { names: TermName[] } = $props();

  let open = $state<TermName>();
</script>

<div class="unprinted">
  <p class="quiet">
    {say('controls.whatIs')}
    {#each names as name (name)}
      <button
        class="link"
        aria-expanded={open === name}
        onclick={() => (open = open === name ? undefined : name)}
      >
        {termLabel(name)}
      </button>
    {/each}
  </p>
  <div aria-live="polite">
    {#if open && names.includes(open)}
      <p class="notice"><dfn>{termLabel(open)}.</dfn> {termMeaning(open)}</p>
    {/if}
  </div>
</div>

<style>
  p {
    max-width: none;
  }

  button {
    color: var(--quiet);
    font-weight: inherit;
    text-decoration: underline dotted;
    text-underline-offset: 0.25em;
  }

  button[aria-expanded='true'] {
    color: var(--accent);
  }

  dfn {
    font-style: normal;
    font-weight: var(--bold);
  }
</style>
