<!-- A student in each recorded list, the latest first. -->
<script lang="ts">
  import type { PastWeek } from '../../results/this-week';
  import type { Roster } from '../../roster/roster';
  import { say } from '../../text/say';
  import { punctuated } from '../../wording/facts';
  import { datedListName, listName } from '../../wording/weeks';
  import { privacy } from '../state/privacy.svelte';
  import { shownFact } from './shown-cell';

  const { roster, row, history }: { roster: Roster; row: number; history: PastWeek[] } = $props();

  function standingIn({ byHand, isListed, isByRule }: PastWeek): string {
    if (byHand) return say(isListed ? 'inbox.addedByYou' : 'inbox.takenOffByYou');
    if (isByRule) return say('weeks.listedByRule');
    return say(isListed ? 'inbox.group.listed' : 'inbox.group.unlisted');
  }
</script>

<ol>
  {#each history.toReversed() as past (past.list)}
    {const { place, students, byHand, facts, isListed } = $derived(past)}
    <li>
      <strong title={datedListName(past)}>{listName(past)}</strong>
      <div>
        <span class={['badge', { accent: isListed }]}>{standingIn(past)}</span>
        <span class="quiet">{say('inbox.placeInOrder', { place, students })}</span>
        {#if byHand?.reason && !privacy.hidesNames}<p>{say('common.quoted', { text: byHand.reason })}</p>{/if}
        {#if facts.length}<p class="quiet">
            {punctuated(facts.map((fact) => shownFact(roster, row, fact))).join('')}
          </p>{/if}
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: var(--space-2);
    padding: 0;
    list-style: none;
  }

  li {
    display: grid;
    grid-template-columns: 6rem minmax(0, 1fr);
  }

  strong {
    font-weight: var(--medium);
  }
</style>
