<script lang="ts">
  import { recipientsOf } from '../../../outreach/messages/recipients';
  import type { ThisWeek } from '../../../results/this-week';
  import { say } from '../../../text/say';
  import Pending from '../../parts/Pending.svelte';
  import { Analysis } from '../../state/analysis.svelte';
  import Mailroom from './Mailroom.svelte';

  const { list }: { list: ThisWeek } = $props();

  const found = new Analysis(async (signal) => ({ list, recipients: await recipientsOf(list, signal) }));
</script>

<Pending of={found} doing={say('messages.writing')}>
  {#snippet children(mailing)}
    {#if mailing.recipients.length}
      <Mailroom {mailing} />
    {:else}
      <p class="answer">{say('messages.nobody')}</p>
    {/if}
  {/snippet}
</Pending>
