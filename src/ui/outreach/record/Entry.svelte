<!-- One entry of the record: what it says, what it said before, and what the student did next. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { sinceContact } from '../../../outreach/record/since';
  import { isAttempt, rowOfContact, type Enrolled } from '../../../results/contacts';
  import type { Contact, ContactDetails } from '../../../results/weeks/contact';
  import { say } from '../../../text/say';
  import { dayName, entryParts, sinceHeading, sinceSentences, termNameOf } from '../../../wording/contacts';
  import Disclosure from '../../parts/Disclosure.svelte';
  import { privacy } from '../../state/privacy.svelte';
  import { correct, editing, stopEditing } from './acts.svelte';
  import EntryForm from './EntryForm.svelte';

  interface Props {
    study: Enrolled;
    contact: Contact;
    /** One of another term names it. */
    isOfTerm: boolean;
    /** Off where the same entry is shown twice, for the place that was not pressed. */
    canShowForm?: boolean;
    onedit?(id: string): void;
  }

  const { study, contact, isOfTerm, canShowForm = true, onedit }: Props = $props();

  let opener = $state<HTMLElement>();
  const isOpen = $derived(canShowForm && editing.id === contact.id && !contact.isWithdrawn);
  const since = $derived(isAttempt(contact) ? sinceContact(study, contact) : undefined);
  const { courses } = $derived(study.roster);
  const course = $derived(courses?.names[courses.of[rowOfContact(study, contact) ?? -1]]);

  function press(): void {
    if (contact.isWithdrawn) return correct(contact.id, { isWithdrawn: undefined });
    onedit?.(contact.id);
    editing.id = contact.id;
  }

  async function close(): Promise<void> {
    stopEditing(contact.id);
    await tick();
    opener?.focus();
  }
</script>

{#snippet line(details: ContactDetails)}
  <span class={{ struck: details.isWithdrawn }}>
    <strong>{dayName(details.date)}</strong>
    {['', ...entryParts(details, privacy.hidesNames)].join(' · ')}
  </span>
  {#if details.isWithdrawn}<span class="badge">{say('contacts.withdrawn')}</span>{/if}
{/snippet}

{#snippet words({ text, isWithdrawn }: ContactDetails)}
  {#if text && !privacy.hidesNames}<p class={['words', { struck: isWithdrawn }]}>{text}</p>{/if}
{/snippet}

<div class="entry">
  <div class="head">
    <p>
      {@render line(contact)}
      {#if !isOfTerm}<span class="badge">
          {termNameOf(study, contact) ?? say('contacts.earlierTerm')}
        </span>{/if}
      {#if course}<span class="badge">{course}</span>{/if}
    </p>
    {#if !isOpen}
      <button
        bind:this={opener}
        class="link unprinted"
        aria-label={contact.isWithdrawn
          ? undefined
          : say('contacts.editOf', { date: Date.parse(contact.date) })}
        onclick={press}
      >
        {say(contact.isWithdrawn ? 'contacts.restore' : 'contacts.edit')}
      </button>
    {/if}
  </div>
  {#if isOpen}<EntryForm {contact} onclose={close} />{:else}{@render words(contact)}{/if}
  {#if since === 'notYet'}
    <p class="quiet">{say('contacts.since.notYet')}</p>
  {:else if since}
    <p class="quiet">{[sinceHeading(since), ...sinceSentences(since)].join(' ')}</p>
  {/if}
  {#if contact.earlier.length}
    <Disclosure summary={say('contacts.versions', { count: contact.earlier.length })}>
      {#each contact.earlier.toReversed() as version, i (i)}
        <div class="version">
          <p>{@render line(version)}</p>
          {@render words(version)}
        </div>
      {/each}
    </Disclosure>
  {/if}
</div>

<style>
  .entry {
    display: flex;
    flex-direction: column;
    gap: 2px;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .head {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-2);
  }

  p {
    max-width: none;
  }

  strong {
    font-weight: var(--medium);
  }

  button {
    flex: none;
  }

  .words {
    white-space: pre-line;
  }

  .struck {
    color: var(--quiet);
    text-decoration: line-through;
  }

  .version {
    padding-left: var(--space-3);
    border-left: 2px solid var(--line);
    color: var(--quiet);
  }

  .entry :global(summary) {
    margin-bottom: 0;
    color: var(--quiet);
    font-weight: normal;
  }

  .entry :global(.stack) {
    gap: var(--space-1);
  }
</style>
