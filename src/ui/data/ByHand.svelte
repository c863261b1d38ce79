<script lang="ts">
  import type { TermStudents } from '../../build/term';
  import type { Reading } from '../../describe/reading';
  import { withoutMatch } from '../../project/changes';
  import { notesOnAbsent } from '../../roster/notes';
  import { studentOfMatch, type Match } from '../../roster/person';
  import type { Roster } from '../../roster/roster';
  import { byName } from '../../text/format';
  import { say } from '../../text/say';
  import Disclosure from '../parts/Disclosure.svelte';
  import { privacy } from '../state/privacy.svelte';
  import { workbench } from '../state/workbench.svelte';
  import MatchField from './MatchField.svelte';
  import StrandedNotes from './StrandedNotes.svelte';

  const { data }: { data: Reading & { roster?: Roster } } = $props();

  const { byHand, notes } = $derived(workbench.inputs);
  // Not in the order made, or a match would move from under the keyboard when it is changed.
  const matches = $derived(byHand.matches.toSorted((a, b) => a.term - b.term || byName(a.who, b.who)));
  const absent = $derived(data.roster ? notesOnAbsent(notes, data.roster) : []);
  const studentsOf = ({ term }: Match): TermStudents | undefined =>
    data.terms.find(({ id }) => id === term)?.students;
</script>

{#if byHand.matches.length}
  <Disclosure summary={say('stepData.matches', { count: byHand.matches.length })}>
    {#each privacy.hidesNames ? [] : matches as match, i (i)}
      {const students = $derived(studentsOf(match))}
      {const student = $derived(students && studentOfMatch(students, match))}
      <div class="row">
        {#if students && (student !== undefined || !match.person)}
          <MatchField about={match} {students} value={student ?? null} />
        {:else}
          <p>{say('stepData.matchWaits', { who: match.who })}</p>
        {/if}
        <button
          aria-label={say('stepData.undoMatchOf', { who: match.who })}
          onclick={() => workbench.change((inputs) => withoutMatch(inputs, match))}
        >
          {say('stepData.undoMatch')}
        </button>
      </div>
    {:else}
      <p class="quiet">{say('stepData.matchesHidden')}</p>
    {/each}
  </Disclosure>
{/if}
{#if absent.length}
  <Disclosure summary={say('stepData.absentNotes', { count: absent.length })}>
    <StrandedNotes notes={absent} roster={data.roster!} />
  </Disclosure>
{/if}
