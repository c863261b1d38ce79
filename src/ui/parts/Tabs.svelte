<script lang="ts" generics="Name extends string">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    names: readonly Name[];
    current?: Name;
    children: Snippet<[Name]>;
  }

  let { label, names, current = $bindable(), children }: Props = $props();
  const id = $props.id();
  const place = $derived(Math.max(0, names.indexOf(current!)));

  function onkeydown(event: KeyboardEvent): void {
    const next = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    current = names.at(next % names.length);
    document.getElementById(`${id}-${place}`)?.focus();
  }
</script>

<div role="tablist" aria-label={label}>
  {#each names as name, i (name)}
    <button
      id="{id}-{i}"
      role="tab"
      aria-selected={i === place}
      tabindex={i === place ? 0 : -1}
      onclick={() => (current = name)}
      {onkeydown}
    >
      {name}
    </button>
  {/each}
</div>
<div class="stack" role="tabpanel" aria-labelledby="{id}-{place}">{@render children(names[place])}</div>

<style>
  [role='tablist'] {
    display: flex;
    flex-wrap: wrap;
    border-bottom: 1px solid var(--line);
  }

  button {
    border: 0;
    border-bottom: 3px solid transparent;
    border-radius: 0;
    background: none;
    color: var(--quiet);
  }

  [aria-selected='true'] {
    border-color: var(--accent);
    color: var(--ink);
    font-weight: 600;
  }
</style>
