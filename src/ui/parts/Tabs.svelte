<script lang="ts" generics="Id extends string">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    /** Each tab's label by its id, in order. One with no label is not offered. */
    tabs: Record<Id, string | undefined>;
    current?: Id;
    children: Snippet<[Id]>;
  }

  let { label, tabs, current = $bindable(), children }: Props = $props();
  const id = $props.id();
  const offered = $derived((Object.keys(tabs) as Id[]).filter((tab) => tabs[tab]));
  const place = $derived(Math.max(0, offered.indexOf(current!)));

  function onkeydown(event: KeyboardEvent): void {
    const next = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    current = offered.at(next % offered.length);
    document.getElementById(`${id}-${place}`)?.focus();
  }
</script>

<div role="tablist" aria-label={label}>
  {#each offered as tab, i (tab)}
    <button
      id="{id}-{i}"
      role="tab"
      aria-selected={i === place}
      tabindex={i === place ? 0 : -1}
      onclick={() => (current = tab)}
      {onkeydown}
    >
      {tabs[tab]}
    </button>
  {/each}
</div>
<div class="stack" role="tabpanel" aria-labelledby="{id}-{place}">{@render children(offered[place])}</div>

<style>
  [role='tablist'] {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-5);
    box-shadow: inset 0 -1px var(--line);
  }

  button {
    padding: var(--space-1) 0 var(--space-2);
    border: 0;
    border-radius: 0;
    background: none;
    color: var(--quiet);
  }

  button:hover {
    color: var(--ink);
  }

  [aria-selected='true'] {
    padding-bottom: calc(var(--space-2) - 2px);
    border-bottom: 2px solid var(--accent);
    color: var(--ink);
  }
</style>
