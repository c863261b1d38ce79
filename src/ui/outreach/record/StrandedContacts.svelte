<!-- Students who have entries and are not in the files. Their entries can be given to one who is. -->
<script lang="ts">
  import { contactsOnAbsent, withContactsGiven } from '../../../outreach/record/entries';
  import type { Roster } from '../../../roster/roster';
  import { say } from '../../../text/say';
  import Disclosure from '../../parts/Disclosure.svelte';
  import Stranded from '../../parts/Stranded.svelte';
  import { privacy } from '../../state/privacy.svelte';
  import { workbench } from '../../state/workbench.svelte';
  import { folded } from '../../students/filters';

  const { roster }: { roster: Roster } = $props();

  const MOST_SHOWN = 20;
  let search = $state('');
  const { contacts } = $derived(workbench.inputs.memory);
  const absent = $derived(contactsOnAbsent(contacts, roster));
  const found = $derived(absent.filter(([{ person }]) => folded(person.key).includes(folded(search))));
</script>

{#if absent.length}
  <Disclosure summary={say('contacts.absent.title', { count: absent.length })}>
    {#if (absent.length > MOST_SHOWN || search) && !privacy.hidesNames}
      <label class="field"><span>{say('contacts.absent.find')}</span><input bind:value={search} /></label>
    {/if}
    <Stranded
      {roster}
      items={found.slice(0, MOST_SHOWN)}
      textOf={(own) => say('contacts.absent.line', { key: own[0].person.key, count: own.length })}
      labelOf={(own) => say('contacts.absent.give', { key: own[0].person.key })}
      ongive={(own, row) => workbench.change((inputs) => withContactsGiven(inputs, own, roster, row))}
    />
  </Disclosure>
{/if}
