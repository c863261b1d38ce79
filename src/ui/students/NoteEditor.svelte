<!-- It is made anew for each student, and keeps what was typed however it is left. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { on } from 'svelte/events';
  import { noteAt, otherNotes, withNote, type Note } from '../../roster/notes';
  import type { Roster } from '../../roster/roster';
  import { say } from '../../text/say';
  import { otherNoteText } from '../../wording/other-notes';
  import { privacy } from '../state/privacy.svelte';
  import { workbench } from '../state/workbench.svelte';

  const props: { roster: Roster; row: number } = $props();

  const PAUSE_MILLISECONDS = 800;
  const { roster, row } = untrack(() => ({ ...props }));
  const kept = $derived(noteAt(workbench.inputs.notes, roster, row) ?? '');
  const others = $derived(otherNotes(workbench.inputs.notes, roster, row));
  let text = $state('');
  let isTyping = false;
  let pause: ReturnType<typeof setTimeout>;

  // Undo changes the note too. What was just kept comes back trimmed, and must not move the caret.
  $effect.pre(() => {
    if (kept !== untrack(() => text.trim())) text = kept;
  });

  function keep(): void {
    clearTimeout(pause);
    if (!isTyping) return;
    isTyping = false;
    const words = text.trim();
    untrack(() =>
      workbench.change(
        (inputs) => ({ ...inputs, notes: withNote(inputs.notes, roster, row, words) }),
        `note ${roster.keys[row]}`,
      ),
    );
  }

  const remove = (note: Note): void =>
    workbench.change((inputs) => ({ ...inputs, notes: inputs.notes.filter((each) => each !== note) }));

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

{#if privacy.hidesNames}
  <p class="quiet">{say(kept || others.length ? 'inbox.ownNoteHidden' : 'inbox.untickToWrite')}</p>
{:else}
  <textarea
    rows="2"
    aria-label={say('inbox.note')}
    placeholder={say('inbox.notePlaceholder')}
    bind:value={text}
    {oninput}
    {onkeydown}
    onblur={keep}></textarea>
  {#each others as note (note)}
    <p class="quiet other">
      <span>{otherNoteText(roster, row, note)}</span>
      <button class="link" onclick={() => remove(note)}>{say('inbox.removeNote')}</button>
    </p>
  {/each}
{/if}

<style>
  .other span {
    white-space: pre-line;
    overflow-wrap: anywhere;
  }

  textarea {
    width: 100%;
    min-height: 3.25rem;
    resize: vertical;
    field-sizing: content;
  }
</style>
