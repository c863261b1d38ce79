<!-- It is made anew for each student. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { noteAt, otherNotes, withNote, type Note } from '../../roster/notes';
  import type { Roster } from '../../roster/roster';
  import { say } from '../../text/say';
  import { otherNoteText } from '../../wording/other-notes';
  import KeptText from '../parts/KeptText.svelte';
  import { privacy } from '../state/privacy.svelte';
  import { workbench } from '../state/workbench.svelte';

  const props: { roster: Roster; row: number } = $props();

  const { roster, row } = untrack(() => ({ ...props }));
  const kept = $derived(noteAt(workbench.inputs.notes, roster, row) ?? '');
  const others = $derived(otherNotes(workbench.inputs.notes, roster, row));

  const keep = (words: string): void =>
    workbench.change(
      (inputs) => ({ ...inputs, notes: withNote(inputs.notes, roster, row, words) }),
      `note ${roster.keys[row]}`,
    );

  const remove = (note: Note): void =>
    workbench.change((inputs) => ({ ...inputs, notes: inputs.notes.filter((each) => each !== note) }));
</script>

{#if privacy.hidesNames}
  <p class="quiet">{say(kept || others.length ? 'inbox.ownNoteHidden' : 'inbox.untickToWrite')}</p>
{:else}
  <KeptText label={say('inbox.note')} placeholder={say('inbox.notePlaceholder')} {kept} onkeep={keep} />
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
</style>
