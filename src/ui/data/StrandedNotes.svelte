<!-- Notes whose students are not in the files. Each can be given to one who is. -->
<script lang="ts">
  import { withNoteGiven, type Note } from '../../roster/notes';
  import type { Roster } from '../../roster/roster';
  import { say } from '../../text/say';
  import Stranded from '../parts/Stranded.svelte';
  import { workbench } from '../state/workbench.svelte';

  const { notes, roster }: { notes: Note[]; roster: Roster } = $props();

  function give(note: Note, row: number): void {
    workbench.change((inputs) => ({ ...inputs, notes: withNoteGiven(inputs.notes, note, roster, row) }));
  }
</script>

<Stranded
  {roster}
  items={notes}
  textOf={({ person, text }) => say('stepData.absentNote', { key: person.key, text })}
  labelOf={({ person }) => say('weeks.stranded.give', { key: person.key })}
  ongive={give}
/>
