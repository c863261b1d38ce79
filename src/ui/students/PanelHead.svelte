<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import X from '@lucide/svelte/icons/x';
  import { say } from '../../text/say';
  import Icon from '../parts/Icon.svelte';
  import GroupMark from './GroupMark.svelte';
  import type { Inbox } from './inbox.svelte';
  import type { Action } from './keys';
  import { groupOf } from './lines';
  import { shownName } from './names';
  import { standingOf } from './standing';

  const { inbox, row, act }: { inbox: Inbox; row: number; act(action: Action): void } = $props();

  const { list, roster } = $derived(inbox);
</script>

{#snippet control(icon: LucideIcon, label: string, action: Action, key: string)}
  <button
    class="ghost"
    data-repeats
    title={label}
    aria-label={label}
    aria-keyshortcuts={key}
    onclick={() => act(action)}
  >
    <Icon of={icon} />
  </button>
{/snippet}

<div class="head">
  <div>
    <h3 id="student-heading" tabindex="-1">{shownName(roster, row)}</h3>
    <p class="quiet"><GroupMark group={groupOf(list, row)} />{standingOf(list, row)}</p>
  </div>
  {@render control(ChevronUp, say('inbox.previous'), 'previous', 'ArrowUp')}
  {@render control(ChevronDown, say('inbox.next'), 'next', 'ArrowDown')}
  {@render control(X, say('stepStudents.backToList'), 'close', 'Escape')}
</div>

<style>
  .head {
    display: flex;
    align-items: center;
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    border-bottom: 1px solid var(--line);
  }

  .head > div {
    flex: 1;
    min-width: 0;
  }

  h3 {
    width: fit-content;
    max-width: 100%;
    overflow: hidden;
    border-radius: 2px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  p {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
</style>
