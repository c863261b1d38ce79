<!-- With no roster, the user has the last word on which of a log's people are students. -->
<script lang="ts">
  import type { LoggedPerson } from '../../describe/reading';
  import { sayingIfStudent } from '../../describe/staff';
  import { byName } from '../../text/format';
  import { say } from '../../text/say';
  import Disclosure from '../parts/Disclosure.svelte';
  import SelectField from '../parts/SelectField.svelte';
  import { privacy } from '../state/privacy.svelte';
  import { workbench } from '../state/workbench.svelte';

  const { term, people }: { term: number; people: LoggedPerson[] } = $props();

  const MOST_OFFERED = 3000;

  function set(person: LoggedPerson, isStudent: boolean): void {
    workbench.answer({ changes: [], match: sayingIfStudent(term, person, isStudent) });
    workbench.runWhenReady();
  }

  const those = (isStudent: boolean): LoggedPerson[] =>
    people
      .filter((person) => person.isStudent === isStudent)
      .slice(0, MOST_OFFERED)
      .sort((a, b) => byName(a.who, b.who));
</script>

<Disclosure summary={say('calendar.whoIsStudent')}>
  {#if privacy.hidesNames}
    <p class="quiet">{say('stepData.matchesHidden')}</p>
  {:else}
    <div class="row">
      {#key people}
        {#each [true, false] as isStudent (isStudent)}
          {const offered = $derived(those(isStudent))}
          {#if offered.length}
            <SelectField
              label={say(isStudent ? 'calendar.leaveOutPerson' : 'calendar.takeInPerson')}
              value={undefined}
              options={[
                { value: undefined, label: say('stepData.choose') },
                ...offered.map((person) => ({ value: person, label: person.who })),
              ]}
              onchange={(person) => person && set(person, !isStudent)}
            />
          {/if}
        {/each}
      {/key}
    </div>
  {/if}
</Disclosure>
