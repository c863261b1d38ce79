<!-- A button that opens a short list of further buttons, or a small form. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** What the button shows. */
    face: Snippet;
    /** Its name, where it shows only an icon. */
    label?: string;
    small?: boolean;
    ghost?: boolean;
    /** A form stays open as it is used, and is made only while it is open. */
    isForm?: boolean;
    children: Snippet;
  }

  const { face, label, small = false, ghost = false, isForm = false, children }: Props = $props();

  const id = $props.id();
  let isOpen = $state(false);
  let opener: HTMLButtonElement;
  let list: HTMLElement;

  function close(): void {
    isOpen = false;
    opener.focus();
  }

  function closeIfElsewhere({ target }: Event): void {
    if (!opener.parentElement!.contains(target as Node)) isOpen = false;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!isOpen) return;
    if (event.key === 'Escape') {
      event.preventDefault();
      return close();
    }
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!move || isForm) return;
    event.preventDefault();
    const stops = [opener, ...list.querySelectorAll<HTMLElement>('button:enabled')];
    stops.at((stops.indexOf(event.target as HTMLElement) + move) % stops.length)?.focus();
  }

  function onclick({ target }: MouseEvent): void {
    if (!isForm && list.contains((target as Element).closest('button'))) close();
  }
</script>

<svelte:document onpointerdown={closeIfElsewhere} onfocusin={closeIfElsewhere} />

<div class="menu" role="presentation" {onkeydown} {onclick}>
  <button
    bind:this={opener}
    class={{ link: small, ghost }}
    title={label}
    aria-label={label}
    aria-expanded={isOpen}
    aria-controls={id}
    onclick={() => (isOpen = !isOpen)}
  >
    {@render face()}
  </button>
  <div bind:this={list} {id} class={['list', isForm ? 'form' : 'buttons']} hidden={!isOpen}>
    {#if isOpen || !isForm}{@render children()}{/if}
  </div>
</div>

<style>
  .menu {
    position: relative;
    display: flex;
  }

  .list:not([hidden]) {
    position: absolute;
    top: calc(100% + var(--space-1));
    right: 0;
    z-index: 3;
    display: grid;
    width: max-content;
    min-width: 8rem;
    max-width: 80vw;
    padding: var(--space-1);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow: var(--shadow-raised);
  }

  .list.form:not([hidden]) {
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    width: 18rem;
    padding: var(--space-3);
  }

  .buttons :global(button) {
    justify-content: start;
    padding-inline: var(--space-2);
    border: 0;
    outline-offset: -2px;
    font-weight: inherit;
    text-align: left;
  }

  .buttons :global(.icon) {
    color: var(--quiet);
  }

  .buttons :global(p) {
    padding: var(--space-1) var(--space-2);
  }
</style>
