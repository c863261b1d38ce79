<!-- Notes whose students are not in the files. Each can be given to one who is. -->
<script lang="ts">
  import { nameOf } from '../../results/listing';
  import { withNoteGiven, type Note } from '../../roster/notes';
  import type { Roster } from '../../roster/roster';
  import { byName } from '../../text/format';
  import { say } from '../../text/say';
  import { plain } from '../../text/spelling';
  import SelectField from '../parts/SelectField.svelte';
  import { privacy } from '../state/privacy.svelte';
  import { workbench } from '../state/workbench.svelte';

  const { notes, roster }: { notes: Note[]; roster: Roster } = $props();

  const MOST_OFFERED = 300;
  let search = $state('');

  function labelOf(row: number): string {
    const [name, key] = [nameOf({ roster }, row), roster.keys[row]];
    return plain(name) === plain(key) ? name : say('tables.qualified', { label: name, name: key });
  }

  /** Each person once, by their latest row. */
  const people = $derived(
    [...new Map(roster.keys.map((key, row) => [key, row])).values()].map((row) => {
      const label = labelOf(row);
      return { value: row, label, words: plain(label) };
    }),
  );
  const offered = $derived.by(() => {
    const wanted = plain(search);
    const found = people.filter(({ words }) => words.includes(wanted));
    return found.slice(0, MOST_OFFERED).sort((a, b) => byName(a.label, b.label));
  });

  function give(note: Note, row: number | undefined): void {
    if (row === undefined) return;
    workbench.change((inputs) => ({ ...inputs, notes: withNoteGiven(inputs.notes, note, roster, row) }));
  }
</script>

{#if privacy.hidesNames}
  <p class="quiet">{say('stepData.matchesHidden')}</p>
{:else}
  {#if people.length > MOST_OFFERED}
    <label class="field"><span>{say('weeks.stranded.find')}</span><input bind:value={search} /></label>
  {/if}
  {#each notes as note (note)}
    <div class="row">
      <p>{say('stepData.absentNote', { key: note.person.key, text: note.text })}</p>
      <SelectField
        label={say('weeks.stranded.give', { key: note.person.key })}
        value={undefined}
        options={[{ value: undefined, label: say('stepData.choose') }, ...offered]}
        onchange={(row) => give(note, row)}
      />
    </div>
  {/each}
{/if}
