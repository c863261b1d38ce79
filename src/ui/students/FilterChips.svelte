<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { named } from '../../roster/columns';
  import { say } from '../../text/say';
  import { qualifiedName } from '../../wording/names';
  import Icon from '../parts/Icon.svelte';
  import { toggled } from '../parts/options';
  import { privacy } from '../state/privacy.svelte';
  import { valuesAmong, type Filter } from './filters';
  import type { Inbox } from './inbox.svelte';
  import { isHiddenCell } from './shown-cell';

  const { inbox }: { inbox: Inbox } = $props();

  const MOST_NAMED = 3;

  function textOf({ column: name, texts, from, to }: Filter): string {
    const column = named(inbox.filterable, name)!;
    const { label } = column;
    if (!texts) {
      const range = { label, from: String(from), to: String(to) };
      if (from === undefined) return say('inbox.filter.atMost', range);
      return say(to === undefined ? 'inbox.filter.atLeast' : 'inbox.filter.between', range);
    }
    const isOpen = (text: string): boolean =>
      valuesAmong(column, inbox.everyone).some(
        (each) => each.text === text && !isHiddenCell(inbox.roster, column, each.row),
      );
    if (privacy.hidesNames && !texts.every(isOpen)) return qualifiedName(label, say('stepStudents.hidden'));
    const items = texts.map((text) => text || say('inbox.blank'));
    return say('inbox.filter.among', { label, values: { items, most: MOST_NAMED, joiner: 'or' } });
  }
</script>

{#snippet chip(text: string, onclick: () => void)}
  <button
    class="badge accent"
    title={text}
    aria-label={say('inbox.removeFilter', { filter: text })}
    {onclick}
  >
    <span>{text}</span><Icon of={X} />
  </button>
{/snippet}

{#if inbox.isOnlyListed}
  {@render chip(say('inbox.group.listed'), () => (inbox.isOnlyListed = false))}
{/if}
{#if inbox.isOnlyNoted}
  {@render chip(say('inbox.hasNote'), () => (inbox.isOnlyNoted = false))}
{/if}
{#each inbox.list.isCurrent ? inbox.onlyStatuses : [] as status (status)}
  {@render chip(
    say(`contacts.status.${status}`),
    () => (inbox.onlyStatuses = toggled(inbox.onlyStatuses, status, false)),
  )}
{/each}
{#each inbox.filters as filter (filter.column)}
  {@render chip(textOf(filter), () => inbox.setFilter({ column: filter.column }))}
{/each}

<style>
  button {
    min-height: var(--control-small);
    max-width: 16rem;
    border: 0;
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
