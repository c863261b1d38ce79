<!-- A student's entries in the record, of every term, the latest first. -->
<script lang="ts">
  import { scopesIn } from '../../results/contact-status';
  import { contactsByRow } from '../../results/contacts';
  import { say } from '../../text/say';
  import { addEntry } from '../outreach/record/acts.svelte';
  import ContactButtons from '../outreach/record/ContactButtons.svelte';
  import Entry from '../outreach/record/Entry.svelte';
  import StatusBadge from '../outreach/record/StatusBadge.svelte';
  import { workbench } from '../state/workbench.svelte';
  import type { Inbox } from './inbox.svelte';

  const { inbox, row }: { inbox: Inbox; row: number } = $props();

  const { study, isCurrent } = $derived(inbox.list);
  const { contacts } = $derived(workbench.inputs.memory);
  const entries = $derived(contactsByRow(contacts, study.roster).get(row)?.toReversed() ?? []);
  const { holds } = $derived(scopesIn(contacts, study)(row));
</script>

{#if isCurrent || entries.length}
  <div class="contacts" onfocusin={() => inbox.hold(row)}>
    <div class="heading">
      <h4>{say('contacts.title')}</h4>
      {#if isCurrent}
        <StatusBadge status={inbox.statusAt(row)} />
        <button class="link" onclick={() => addEntry(study, row)}>{say('contacts.add')}</button>
      {/if}
    </div>
    {#if isCurrent}<ContactButtons {study} {row} hasKey />{/if}
    {#each entries as contact (contact.id)}
      <Entry {study} {contact} isOfTerm={holds(contact)} />
    {/each}
  </div>
{/if}

<style>
  .contacts {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }

  .heading {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  h4 {
    font-size: inherit;
  }

  .link {
    margin-left: auto;
  }
</style>
