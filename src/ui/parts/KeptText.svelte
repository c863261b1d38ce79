<!-- A box for the user's own words, which hands over what was typed however it is left. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { on } from 'svelte/events';

  interface Props {
    label: string;
    placeholder: string;
    /** The text in force. */
    kept: string;
    onkeep(words: string): void;
  }

  const { label, placeholder, kept, onkeep }: Props = $props();

  const PAUSE_MILLISECONDS = 800;
  const handOver = untrack(() => onkeep);
  const inForce = $derived(kept);
  let text = $state('');
  let isTyping = false;
  let pause: ReturnType<typeof setTimeout>;

  // Undo changes the text too. What was just kept comes back trimmed, and must not move the caret.
  $effect.pre(() => {
    if (inForce !== untrack(() => text.trim())) text = inForce;
  });

  function keep(): void {
    clearTimeout(pause);
    if (!isTyping) return;
    isTyping = false;
    untrack(() => handOver(text.trim()));
  }

  function oninput(): void {
    isTyping = true;
    clearTimeout(pause);
    pause = setTimeout(keep, PAUSE_MILLISECONDS);
  }

  /** A shortcut may save the project. */
  function onkeydown({ ctrlKey, metaKey }: KeyboardEvent): void {
    if (ctrlKey || metaKey) keep();
  }

  // Before the page asks itself whether there is unsaved work.
  $effect(() => on(window, 'beforeunload', keep, { capture: true }));
  // No state may change while the box is being taken away.
  onDestroy(() => queueMicrotask(keep));
</script>

<svelte:window ondropcapture={keep} />

<textarea rows="2" aria-label={label} {placeholder} bind:value={text} {oninput} {onkeydown} onblur={keep}
></textarea>

<style>
  textarea {
    width: 100%;
    min-height: 3.25rem;
    resize: vertical;
    field-sizing: content;
  }
</style>
