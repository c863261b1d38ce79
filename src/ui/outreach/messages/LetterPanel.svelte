<!-- One student's message. Each key pressed is kept, and a run of them is one step to undo. -->
<script lang="ts">
  import { draftText, mailtoLink } from '../../../export/mail/draft';
  import { draftName } from '../../../export/mail/files';
  import { addressesIn, bareAddress } from '../../../outreach/messages/address';
  import { earlierWords, withChoices, withDetails, withRewritten } from '../../../outreach/messages/edits';
  import type { Choices, Details, Words } from '../../../outreach/messages/kept';
  import { oneLine } from '../../../outreach/messages/names';
  import type { ThisWeek } from '../../../results/this-week';
  import type { Contact } from '../../../results/weeks/contact';
  import { say, worded } from '../../../text/say';
  import { entryParts } from '../../../wording/contacts';
  import { isReady, templatesFor, type Letter } from '../../../wording/messages/letters';
  import Check from '../../parts/Check.svelte';
  import InputField from '../../parts/InputField.svelte';
  import SelectField from '../../parts/SelectField.svelte';
  import { download } from '../../state/downloads';
  import { shownName } from '../../students/names';
  import {
    changeMessages,
    Copier,
    handedOver,
    keptMessages,
    setMessages,
    typedAddressFault,
  } from './state.svelte';

  const { list, letter, lastContact }: { list: ThisWeek; letter: Letter; lastContact?: Contact } = $props();

  const copier = new Copier();
  const { roster } = $derived(list.study);
  const { recipient, subject, body, holds } = $derived(letter);
  const { row } = $derived(recipient);
  const messages = $derived(keptMessages());
  const earlier = $derived(letter.isRewritten ? undefined : earlierWords(messages, list, row));
  const canGo = $derived(isReady(letter));
  /** A broken template is shown unfilled, and an edit would keep it so after it was mended. */
  const readonly = $derived(holds.some(({ kind }) => kind === 'template'));
  const link = $derived(canGo ? mailtoLink(letter) : undefined);

  const choose = (changes: Choices): void =>
    changeMessages((kept) => withChoices(kept, list, [row], changes));
  const setDetails = (changes: Omit<Details, 'person'>): void =>
    changeMessages((kept) => withDetails(kept, roster, row, changes));
  const noteHandedOver = (): void => handedOver.add(roster, [row]);

  function rewrite(changes: Partial<Words>): void {
    const words = { subject, body, ...changes };
    changeMessages((kept) => withRewritten(kept, list, recipient, words), `message ${roster.ids[row]}`);
  }

  async function copy(): Promise<void> {
    if (await copier.copy(body)) noteHandedOver();
  }

  async function downloadDraft(): Promise<void> {
    const make = async (): Promise<Blob> =>
      new Blob([draftText(letter, messages.senderAddress)], { type: 'message/rfc822' });
    if (await download(draftName(roster, letter), make)) noteHandedOver();
  }
</script>

<section class="stack" aria-label={shownName(roster, row)}>
  <div class="row">
    <InputField
      label={say('messages.field.firstName')}
      value={letter.firstName}
      oncommit={(text) => setDetails({ firstName: oneLine(text) || undefined })}
    />
    <InputField
      label={say('messages.to')}
      value={letter.to}
      faultIn={typedAddressFault}
      oncommit={(text) => setDetails({ address: bareAddress(text.trim()) || undefined })}
    />
    {#if letter.isRewritten}
      <button onclick={() => choose({ rewritten: undefined })}>{say('messages.dropEdit')}</button>
    {:else}
      <SelectField
        label={say('messages.template')}
        value={letter.template.id}
        options={templatesFor(recipient, messages).map(({ id, name }) => ({ value: id, label: name }))}
        onchange={(template) => choose({ template })}
      />
    {/if}
    <Check
      label={say('messages.leaveOut')}
      checked={letter.isLeftOut}
      onchange={(isOn) => choose({ isLeftOut: isOn || undefined })}
    />
  </div>
  {#if lastContact}
    <p class="quiet">
      {[
        say('messages.lastContact', { date: Date.parse(lastContact.date) }),
        ...entryParts(lastContact, false),
      ].join(' · ')}
    </p>
  {/if}
  <div class="words">
    <input
      aria-label={say('messages.subject')}
      value={subject}
      {readonly}
      oninput={({ currentTarget }) => rewrite({ subject: currentTarget.value })}
    />
    <textarea
      rows="10"
      aria-label={say('messages.body')}
      value={body}
      {readonly}
      oninput={({ currentTarget }) => rewrite({ body: currentTarget.value })}></textarea>
  </div>
  {#if holds.length}
    <div class="notice warning" role="status">
      {#each holds as { kind, reason }, i (i)}
        <p>
          {worded(reason)}
          {#if kind === 'outdated'}
            <button class="link" onclick={() => rewrite({})}>{say('messages.stillRight')}</button>
          {:else if kind === 'address' && !letter.to}
            <button class="link" onclick={() => setMessages({ needsNoAddress: true })}>
              {say('messages.needsNoAddress')}
            </button>
          {:else if kind === 'address'}
            {#each addressesIn(letter.to) as address (address)}
              <button class="link" onclick={() => setDetails({ address })}>
                {say('messages.useAddress', { address })}
              </button>
            {/each}
          {/if}
        </p>
      {/each}
    </div>
  {/if}
  <div class="row actions">
    {#if link}
      <!-- In this tab, a mail program that is a web page would take the place of the user's work. -->
      <a href={link} target="_blank" rel="noopener noreferrer" onclick={noteHandedOver}>
        {say('messages.open')}
      </a>
    {/if}
    <button disabled={!canGo} onclick={copy}>{say('messages.copy')}</button>
    <button class="ghost" disabled={!canGo} onclick={() => copier.copy(subject)}>
      {say('messages.copySubject')}
    </button>
    <button class="ghost" disabled={!canGo} onclick={downloadDraft}>{say('messages.downloadOne')}</button>
    {#if earlier}
      <button class="link" onclick={() => rewrite(earlier)}>{say('messages.useEarlier')}</button>
    {/if}
    <span class="quiet" role="status">
      {canGo && !link ? say('messages.tooLongForLink') : ''}
      {copier.outcome}
    </span>
  </div>
</section>

<style>
  .notice .link {
    margin-inline-end: var(--space-2);
  }

  section {
    gap: var(--space-3);
    padding: var(--space-4);
  }

  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  .words input {
    font-weight: var(--medium);
  }

  textarea {
    min-height: 10rem;
    resize: vertical;
    field-sizing: content;
  }

  .actions {
    align-items: center;
  }

  a {
    display: inline-flex;
    align-items: center;
    min-height: var(--control);
    padding-inline: var(--space-3);
    border-radius: var(--radius);
    background: var(--accent);
    color: var(--on-accent);
    font-weight: var(--medium);
    text-decoration: none;
  }

  a:hover {
    background: var(--accent-strong);
  }
</style>
