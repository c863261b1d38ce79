<!-- The conflicts, and the rows that need the user's word, a few at a time. -->
<script lang="ts">
  import {
    conflictsIn,
    withSideChosen,
    type Conflict,
    type Side,
  } from '../../../outreach/workbooks/conflicts';
  import { returnsOf, withDiscarded } from '../../../outreach/workbooks/held';
  import { studentOfPerson } from '../../../outreach/workbooks/students';
  import type { Study } from '../../../study/study';
  import { say } from '../../../text/say';
  import { merging } from '../../state/merging.svelte';
  import { workbench } from '../../state/workbench.svelte';
  import HeldRowView from './HeldRowView.svelte';
  import { studentLabel } from './labels';
  import Told from './Told.svelte';

  const { study }: { study: Study } = $props();

  const MOST_SHOWN = 10;
  const { memory } = $derived(workbench.inputs);
  const conflicts = $derived(conflictsIn(memory));
  const { held } = $derived(returnsOf(memory));
  const strangers = $derived(held.filter(({ cause }) => cause === 'nobody'));
  // Another system's table may have thousands of other people's students, who must not bury the rest.
  const rows = $derived([...held.filter(({ cause }) => cause !== 'nobody'), ...strangers]);
  const more = $derived(Math.max(0, conflicts.length - MOST_SHOWN) + Math.max(0, rows.length - MOST_SHOWN));

  function nameIn({ contact: { person } }: Conflict): string {
    const student = studentOfPerson(study, memory, person);
    return student ? studentLabel(student) : person.key;
  }

  const choose = (conflict: Conflict, side: Side): void =>
    merging.apply((before) => withSideChosen(before, conflict, side));
</script>

{#each conflicts.slice(0, MOST_SHOWN) as conflict (`${conflict.contact.id} ${conflict.place}`)}
  {const { ourFile, file } = $derived(conflict)}
  <div class="card">
    <h3>{say('workbooks.conflict', { name: nameIn(conflict) })}</h3>
    <div class="columns">
      <div class="side">
        <p class="quiet">
          {ourFile ? say('workbooks.side.record', { file: ourFile }) : say('workbooks.side.project')}
        </p>
        <Told details={conflict.contact} />
        <button onclick={() => choose(conflict, 'ours')}>{say('workbooks.keep.ours')}</button>
      </div>
      <div class="side">
        <p class="quiet">{say('workbooks.side.file', { file })}</p>
        <Told details={conflict.theirs} />
        <div class="row">
          <button onclick={() => choose(conflict, 'theirs')}>{say('workbooks.keep.theirs')}</button>
          <button class="ghost" onclick={() => choose(conflict, 'both')}>{say('workbooks.keep.both')}</button>
        </div>
      </div>
    </div>
  </div>
{/each}
{#each rows.slice(0, MOST_SHOWN) as row (row)}
  <div class="card"><HeldRowView {study} {row} /></div>
{/each}
<div class="row end">
  {#if more}<p>{say('workbooks.more', { count: more })}</p>{/if}
  {#if strangers.length > 1}
    <button onclick={() => merging.apply((before) => withDiscarded(before, strangers))}>
      {say('workbooks.discardAll', { count: strangers.length })}
    </button>
  {/if}
</div>

<style>
  .card {
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4);
    overflow-wrap: anywhere;
  }

  .side {
    display: flex;
    flex-direction: column;
    align-items: start;
    gap: var(--space-1);
  }

  .side > :last-child {
    margin-top: auto;
  }

  .end {
    align-items: center;
  }
</style>
