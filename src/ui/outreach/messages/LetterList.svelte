<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { Roster } from '../../../roster/roster';
  import { say } from '../../../text/say';
  import { isHeld, type Letter } from '../../../wording/messages/letters';
  import { remPixels } from '../../students/layout';
  import { shownName } from '../../students/names';
  import { RowWindow } from '../../students/row-window.svelte';

  interface Props {
    roster: Roster;
    letters: Letter[];
    contacted: Set<number>;
    current: Letter;
    onchoose(row: number): void;
  }

  const { roster, letters, contacted, current, onchoose }: Props = $props();

  const rowHeight = 3 * remPixels();
  let scroller = $state<HTMLElement>();
  const count = $derived(letters.length);
  const drawn = new RowWindow(() => ({ scroller, count, rowHeight, headHeight: 0 }));
  const place = $derived(letters.indexOf(current));
  // The chosen row is always drawn, so that it keeps the focus.
  const places = $derived(
    [...drawn.places.filter((each) => each < count && each !== place), place].sort((a, b) => a - b),
  );

  $effect(() => {
    const wanted = place;
    untrack(() => drawn.reveal(wanted));
  });

  async function onkeydown(event: KeyboardEvent): Promise<void> {
    const next =
      letters[{ ArrowDown: place + 1, ArrowUp: place - 1, Home: 0, End: count - 1 }[event.key] ?? -1];
    if (!next) return;
    event.preventDefault();
    onchoose(next.recipient.row);
    await tick();
    scroller!.querySelector<HTMLElement>('[aria-current=true]')?.focus();
  }
</script>

<div class="scroller" role="group" aria-label={say('messages.students')} bind:this={scroller}>
  <div style:height="{count * rowHeight}px">
    {#each places as i (i)}
      {const letter = $derived(letters[i])}
      {const { row } = $derived(letter.recipient)}
      <button
        style:top="{i * rowHeight}px"
        aria-current={i === place}
        tabindex={i === place ? 0 : -1}
        onclick={() => onchoose(row)}
        {onkeydown}
      >
        <span class="who">
          <span>{shownName(roster, row)}</span>
          <span class="quiet">
            {letter.isRewritten ? say('messages.state.rewritten') : letter.template.name}
          </span>
        </span>
        {#if contacted.has(row)}
          <span class="badge good">{say('messages.state.contacted')}</span>
        {:else if letter.isLeftOut}
          <span class="badge">{say('messages.state.leftOut')}</span>
        {:else if isHeld(letter)}
          <span class="badge warning">{say('messages.state.held')}</span>
        {/if}
      </button>
    {/each}
  </div>
</div>

<style>
  .scroller {
    position: relative;
    overflow-y: auto;
    border-top-left-radius: var(--radius-lg);
  }

  button {
    position: absolute;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-content: center;
    align-items: center;
    gap: 0 var(--space-2);
    width: 100%;
    height: 3rem;
    border-width: 0 0 1px;
    border-color: var(--line);
    border-radius: 0;
    outline-offset: -2px;
    line-height: 1.3;
    text-align: left;
  }

  [aria-current='true'] {
    background-color: var(--accent-wash);
  }

  .who {
    display: contents;
  }

  /* A badge stands under the name, and takes no room from it. */
  .who > :first-child {
    grid-column: 1 / -1;
  }

  .who > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .quiet {
    font-weight: normal;
  }
</style>
