<!-- The page cannot tell whether a message was sent, so only the user's word puts it in the record. -->
<script lang="ts">
  import { withContacts } from '../../../results/contacts';
  import type { ThisWeek } from '../../../results/this-week';
  import type { ContactDetails } from '../../../results/weeks/contact';
  import { reasonOf } from '../../../text/problem';
  import { say } from '../../../text/say';
  import { todaysDate } from '../../state/today';
  import { workbench } from '../../state/workbench.svelte';
  import { handedOver, keptMessages } from './state.svelte';

  const { list, contacted }: { list: ThisWeek; contacted: Set<number> } = $props();

  const rows = $derived(
    [...new Set(handedOver.rowsIn(list.study.roster))].filter((row) => !contacted.has(row)),
  );

  function record(): void {
    const by = keptMessages().senderName;
    const details: ContactDetails = { date: todaysDate(), by, how: 'email', result: 'awaiting', text: '' };
    const added = rows.map((row) => ({ row, details }));
    try {
      workbench.change((inputs) => withContacts(inputs, list.study, added));
    } catch (cause) {
      workbench.refusals = [{ reason: reasonOf(cause), stops: false }];
    }
  }
</script>

{#if rows.length}
  <div class="notice row" role="status">
    <p>{say('messages.handedOver', { count: rows.length })}</p>
    <button class="primary" onclick={record}>{say('messages.record', { count: rows.length })}</button>
    <button class="ghost" onclick={() => handedOver.clear()}>{say('messages.notNow')}</button>
  </div>
{/if}

<style>
  /* It is in sight from whichever button brought it up. */
  div {
    position: fixed;
    right: var(--margin);
    bottom: var(--space-4);
    z-index: 2;
    max-width: min(26rem, 90vw);
    box-shadow: var(--shadow-raised);
  }
</style>
