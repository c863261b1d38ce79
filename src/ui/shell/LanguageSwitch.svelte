<script lang="ts">
  import Languages from '@lucide/svelte/icons/languages';
  import { codeOf, LANGUAGES } from '../../text/languages';
  import { say } from '../../text/say';
  import Icon from '../parts/Icon.svelte';
  import { localeHere, locales } from '../state/language.svelte';

  $effect(() => {
    document.documentElement.lang = locales.page;
  });
</script>

<!-- The browser's own list lies unseen over the face, which is short enough for any header. -->
<div title={say('locale.page')}>
  <Icon of={Languages} /><span aria-hidden="true">{codeOf(locales.page).toUpperCase()}</span>
  <select
    aria-label={say('locale.page')}
    value={codeOf(locales.page)}
    onchange={({ currentTarget }) => (locales.page = localeHere(currentTarget.value))}
  >
    {#each LANGUAGES as { name, locale } (locale)}
      <option value={codeOf(locale)} lang={locale}>{name}</option>
    {/each}
  </select>
</div>

<style>
  div {
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-1);
    height: var(--control);
    padding-inline: var(--space-2);
    border-radius: var(--radius);
    color: var(--quiet);
    font-size: var(--text-xs);
  }

  div:hover {
    color: var(--ink);
  }

  div:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }

  select {
    position: absolute;
    inset: 0;
    width: 100%;
    min-width: 0;
    opacity: 0;
    cursor: pointer;
  }
</style>
