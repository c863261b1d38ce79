<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { mailFiles, type MailId } from '../../../export/mail/files';
  import { OUTPUT_NAMES } from '../../../export/output-names';
  import type { Roster } from '../../../roster/roster';
  import { say } from '../../../text/say';
  import type { Letter } from '../../../wording/messages/letters';
  import Dialog from '../../parts/Dialog.svelte';
  import Icon from '../../parts/Icon.svelte';
  import Menu from '../../parts/Menu.svelte';
  import { currentSources, download } from '../../state/downloads';
  import { handedOver, keptMessages } from './state.svelte';

  interface Props {
    roster: Roster;
    ready: Letter[];
    held: Letter[];
    onshow(): void;
  }

  const { roster, ready, held, onshow }: Props = $props();

  /** A download that would leave some out waits for the user's word. */
  let asked = $state<MailId>();

  async function save(id: MailId): Promise<void> {
    asked = undefined;
    const { workbookFile } = currentSources().heavy;
    const batch = { roster, letters: ready, from: keptMessages().senderAddress, workbookFile };
    if (!(await download(OUTPUT_NAMES[id], () => mailFiles[id](batch)))) return;
    handedOver.add(
      batch.roster,
      batch.letters.map(({ recipient }) => recipient.row),
    );
  }

  function show(): void {
    asked = undefined;
    onshow();
  }
</script>

<Menu>
  {#snippet face()}{say('messages.downloadAll', { count: ready.length })}<Icon of={ChevronDown} />{/snippet}
  {#each Object.keys(mailFiles) as MailId[] as id (id)}
    <button disabled={!ready.length} onclick={() => (held.length ? (asked = id) : save(id))}>
      {say(`messages.download.${id}`)}
    </button>
  {/each}
</Menu>
{#if asked && held.length}
  <Dialog
    title={say('messages.someHeld', { count: held.length })}
    action={say('messages.downloadRest', { count: ready.length })}
    onsubmit={() => save(asked!)}
    oncancel={() => (asked = undefined)}
  >
    <p>{say('messages.someHeldWhy', { count: held.length, reason: held[0].holds[0].reason })}</p>
    {#snippet others()}<button type="button" onclick={show}>{say('messages.showFirst')}</button>{/snippet}
  </Dialog>
{/if}
