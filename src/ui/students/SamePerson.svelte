<!-- Asks whether someone who has come is someone who has gone, under a mended name or id. -->
<script lang="ts">
  import { withDifferentPeople, withSamePerson } from '../../project/same-person';
  import type { ThisWeek } from '../../results/this-week';
  import { likelySameIn, type LikelySame } from '../../results/weeks/likely-same';
  import { say } from '../../text/say';
  import { privacy } from '../state/privacy.svelte';
  import { workbench } from '../state/workbench.svelte';

  const { list }: { list: ThisWeek } = $props();

  const MOST_ASKED_AT_ONCE = 2;
  const { memory, notes } = $derived(workbench.inputs);
  const pairs = $derived(list.place?.isPast ? [] : likelySameIn(list, memory, notes));

  function questionOn({ names, keys }: LikelySame): string {
    if (names[0] !== names[1]) return say('weeks.same.ask', { was: names[0], is: names[1] });
    return say('weeks.same.askOfId', { name: names[0], was: keys[0], is: keys[1] });
  }
</script>

{#if pairs.length}
  <section class="notice stack" aria-label={say('weeks.same.label')}>
    {#each privacy.hidesNames ? [] : pairs.slice(0, MOST_ASKED_AT_ONCE) as pair (pair.keys.join())}
      <div class="row">
        <p>{questionOn(pair)}</p>
        <button onclick={() => workbench.change((inputs) => withSamePerson(inputs, list.study, pair))}>
          {say('weeks.same.yes')}
        </button>
        <button onclick={() => workbench.change((inputs) => withDifferentPeople(inputs, pair))}>
          {say('weeks.same.no')}
        </button>
      </div>
    {:else}
      <p>{say('stepData.hiddenChecks', { count: pairs.length })}</p>
    {/each}
  </section>
{/if}

<style>
  .row {
    align-items: center;
  }
</style>
