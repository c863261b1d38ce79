<!-- A button that opens a short list of further buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** What the button shows. */
    face: Snippet;
    /** Its name, where it shows only an icon. */
    label?: string;
    small?: boolean;
    children: Snippet;
  }

  const { face, label, small = false, children }: Props = $props();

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
    if (event.key === 'Escape') return close();
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!move) return;
    event.preventDefault();
    const stops = [opener, ...list.querySelectorAll<HTMLElement>('button:enabled')];
    stops.at((stops.indexOf(event.target as HTMLElement) + move) % stops.length)?.focus();
  }

  function onclick({ target }: MouseEvent): void {
    if (list.contains((target as Element).closest('button'))) close();
  }
</script>

<svelte:document onpointerdown={closeIfElsewhere} onfocusin={closeIfElsewhere} />

<div class="menu" role="presentation" {onkeydown} {onclick}>
  <button
    bind:this={opener}
    class={{ link: small }}
    title={label}
    aria-label={label}
    aria-expanded={isOpen}
    aria-controls={id}
    onclick={() => (isOpen = !isOpen)}
  >
    {@render face()}
  </button>
  <div bind:this={list} {id} class="list" hidden={!isOpen}>{@render children()}</div>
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
    min-width: 6rem;
    max-width: 80vw;
    padding: var(--space-1);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow: var(--shadow-raised);
  }

  .list :global(button) {
    justify-content: start;
    padding-inline: var(--space-2);
    border: 0;
    outline-offset: -2px;
    font-weight: inherit;
    text-align: left;
  }

  .list :global(p) {
    padding: var(--space-1) var(--space-2);
  }
</style>
