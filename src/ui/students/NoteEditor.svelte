<script lang="ts">
  import { checkNote } from '../../explain/note-checker';
  import type { Explanation } from '../../score/explain';
  import type { Study } from '../../study/study';
  import { say, worded } from '../../text/say';
  import { noteAt, withNote } from '../../roster/notes';
  import { noteFacts, noteFor } from '../../wording/student-notes';
  import { privacy } from '../state/privacy.svelte';
  import { workbench } from '../state/workbench.svelte';
  import Disclosure from '../parts/Disclosure.svelte';

  const { study, explanation }: { study: Study; explanation: Explanation } = $props();

  const edited = $derived(noteAt(workbench.inputs.notes, study.roster, explanation.row));
  // The user's own words may name the student.
  const isHidden = $derived(privacy.hidesNames && !!edited);
  const note = $derived(noteFor(study, explanation, isHidden ? undefined : edited));
  const broken = $derived(edited && !isHidden ? checkNote(edited, noteFacts(study, explanation)) : []);

  function keep(text: string): void {
    workbench.change((inputs) => ({
      ...inputs,
      notes: withNote(inputs.notes, study.roster, explanation.row, text.trim()),
    }));
  }
</script>

<p class="notice" data-note>{note || say('stepStudents.noNote')}</p>
{#if broken.length}
  <p class="notice warning" role="status">
    {say('stepStudents.noteWithheld')}
    {broken.map(worded).join(' ')}
  </p>
{/if}
{#if isHidden}
  <p class="quiet">{say('stepStudents.ownNoteHidden')}</p>
{:else}
  <Disclosure summary={say('stepStudents.editThisNote')}>
    <label class="field">
      <span>{say('stepStudents.noteLabel')}</span><textarea
        rows="3"
        value={edited ?? note}
        onchange={({ currentTarget }) => keep(currentTarget.value)}></textarea>
    </label>
  </Disclosure>
{/if}
