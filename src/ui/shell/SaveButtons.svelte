<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Copy from '@lucide/svelte/icons/copy';
  import FilePen from '@lucide/svelte/icons/file-pen';
  import Lock from '@lucide/svelte/icons/lock';
  import Save from '@lucide/svelte/icons/save';
  import { say } from '../../text/say';
  import { canSaveInPlace } from '../file-access';
  import Icon from '../parts/Icon.svelte';
  import Menu from '../parts/Menu.svelte';
  import type { Home } from '../state/home.svelte';
  import { saving } from '../state/saving.svelte';
  import SetPassphrase from './SetPassphrase.svelte';

  const { home }: { home: Home } = $props();

  /** The work that the form was opened for, which a drop may meanwhile have replaced. */
  let locking = $state.raw<Home>();

  function onkeydown(event: KeyboardEvent): void {
    const { key, code, ctrlKey, metaKey, altKey, shiftKey, repeat } = event;
    // On a keyboard with no Latin letters, the key is known by its place.
    const isS = /^[a-z]$/i.test(key) ? key.toLowerCase() === 's' : code === 'KeyS';
    if (!isS || !(ctrlKey || metaKey) || altKey || shiftKey) return;
    event.preventDefault();
    if (!repeat && !document.querySelector('dialog[open]')) void saving.save();
  }
</script>

<svelte:window {onkeydown} />

<div class="save">
  <button
    title={home.disk ? say('keeping.savesTo', { file: home.disk.name }) : say('shell.aboutProject')}
    aria-keyshortcuts="Control+S Meta+S"
    onclick={() => saving.save()}
  >
    <Icon of={Save} /><span class="spare">{say('shell.saveProject')}</span>
  </button>
  <Menu label={say('keeping.moreWays')}>
    {#snippet face()}<Icon of={ChevronDown} />{/snippet}
    {#if canSaveInPlace()}
      <button onclick={() => saving.save('chosen')}><Icon of={FilePen} />{say('keeping.saveAs')}</button>
    {/if}
    <button onclick={() => saving.save('copy')}><Icon of={Copy} />{say('keeping.saveCopy')}</button>
    <button onclick={() => (locking = home)}>
      <Icon of={Lock} />{say(home.passphrase ? 'keeping.changePassphrase' : 'keeping.setPassphrase')}
    </button>
  </Menu>
</div>
{#if locking === home}<SetPassphrase {home} onclose={() => (locking = undefined)} />{/if}

<style>
  .save {
    display: flex;
    margin-inline: auto var(--space-1);
  }

  .save > button {
    border-start-end-radius: 0;
    border-end-end-radius: 0;
  }

  .save > :global(.menu > button) {
    margin-left: -1px;
    padding-inline: var(--space-1);
    border-start-start-radius: 0;
    border-end-start-radius: 0;
  }
</style>
