<!-- A small form that holds the page until it is sent or left. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { say } from '../../text/say';

  interface Props {
    title: string;
    /** The label of the button that sends it. */
    action: string;
    onsubmit(): void;
    oncancel(): void;
    /** It asks nothing, so there is nothing to cancel. */
    tells?: boolean;
    children: Snippet;
    /** Further buttons. */
    others?: Snippet;
  }

  const { title, action, onsubmit, oncancel, tells = false, children, others }: Props = $props();

  const id = $props.id();

  function show(dialog: HTMLDialogElement): () => void {
    const before = document.activeElement as HTMLElement | null;
    dialog.showModal();
    return () => before?.focus();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onsubmit();
  }
</script>

<dialog aria-labelledby={id} onclose={oncancel} {@attach show}>
  <form class="stack" onsubmit={submit}>
    <h2 {id}>{title}</h2>
    {@render children()}
    <div class="row">
      <button class="primary" type="submit">{action}</button>
      {@render others?.()}
      {#if !tells}<button class="ghost" type="button" onclick={oncancel}>{say('shell.cancel')}</button>{/if}
    </div>
  </form>
</dialog>

<style>
  dialog {
    width: 30rem;
    padding: var(--space-5);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow: var(--shadow-raised);
    color: inherit;
    overflow-wrap: anywhere;
  }

  dialog::backdrop {
    background: color-mix(in srgb, var(--edge) 45%, transparent);
  }

  h2 {
    font-size: var(--text-lg);
  }
</style>
