<!-- Puts a student on the list or takes them off, with a reason. -->
<script lang="ts">
  import CircleMinus from '@lucide/svelte/icons/circle-minus';
  import CirclePlus from '@lucide/svelte/icons/circle-plus';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { tick } from 'svelte';
  import { withPick, type Verdict } from '../../results/this-week';
  import { say } from '../../text/say';
  import Icon from '../parts/Icon.svelte';
  import { privacy } from '../state/privacy.svelte';
  import { workbench } from '../state/workbench.svelte';
  import type { Inbox } from './inbox.svelte';

  const { inbox, row }: { inbox: Inbox; row: number } = $props();

  const { list } = $derived(inbox);
  const pick = $derived(list.picks.get(row));
  const isListed = $derived(list.flagged[row] === 1);
  const action = $derived(say(isListed ? 'inbox.takeOff' : 'inbox.add'));
  const icon = $derived(isListed ? CircleMinus : CirclePlus);
  let isAsking = $state(false);
  let reason = $state('');
  let opener = $state<HTMLElement>();

  function decide(verdict?: Verdict): void {
    inbox.holdPlace();
    workbench.change((inputs) => withPick(inputs, list, row, verdict));
  }

  async function stopAsking(): Promise<void> {
    isAsking = false;
    reason = '';
    await tick();
    opener?.focus();
  }

  function confirm(): void {
    decide({ isListed: !isListed, reason: reason.trim() });
    void stopAsking();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    if (event.key === 'Enter') confirm();
    else void stopAsking();
  }
</script>

<div class="by-hand">
  {#if isAsking}
    <input
      aria-label={say('inbox.reason')}
      placeholder={say('inbox.reason')}
      autocomplete="off"
      bind:value={reason}
      {onkeydown}
      {@attach (box) => box.focus()}
    />
    <button class="primary" onclick={confirm}>{action}</button>
    <button class="ghost" onclick={stopAsking}>{say('shell.cancel')}</button>
  {:else}
    {#if pick}
      <p>
        {say(pick.isListed ? 'inbox.wasAdded' : 'inbox.wasTakenOff', { week: pick.week ?? 0 })}
        {#if pick.reason && !privacy.hidesNames}{say('common.quoted', { text: pick.reason })}{/if}
      </p>
    {/if}
    <!-- One button, so that it keeps the focus as the list catches up. -->
    <button bind:this={opener} onclick={() => (pick ? decide() : (isAsking = true))}>
      <Icon of={pick ? Undo : icon} />{pick ? say('inbox.undoPick') : action}
    </button>
  {/if}
</div>

<style>
  .by-hand {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
  }

  input,
  p {
    flex: 1 1 8rem;
    min-width: 0;
  }
</style>
