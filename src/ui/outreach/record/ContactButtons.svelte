<script lang="ts">
  import AlarmClock from '@lucide/svelte/icons/alarm-clock';
  import Check from '@lucide/svelte/icons/check';
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Enrolled } from '../../../results/contacts';
  import { say } from '../../../text/say';
  import Icon from '../../parts/Icon.svelte';
  import { markContacted, snooze, todaysContact } from './acts.svelte';

  const { study, row, hasKey = false }: { study: Enrolled; row: number; hasKey?: boolean } = $props();

  const isMade = $derived(!!todaysContact(study, row));
</script>

<div>
  <button
    title={hasKey ? say('contacts.markKey') : undefined}
    aria-keyshortcuts={hasKey ? 'C' : undefined}
    onclick={() => markContacted(study, row)}
  >
    <Icon of={isMade ? Pencil : Check} />{say(isMade ? 'contacts.fillIn' : 'contacts.mark')}
  </button>
  <button class="ghost" onclick={() => snooze(study, row)}>
    <Icon of={AlarmClock} />{say('contacts.snooze')}
  </button>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
  }
</style>
