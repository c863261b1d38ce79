<script lang="ts">
  import type { Proposal } from '../../describe/reading';
  import { say, worded } from '../../text/say';
  import Disclosure from '../parts/Disclosure.svelte';

  const { proposals }: { proposals: Proposal[] } = $props();

  const TOPICS = ['files', 'study', 'knownFrom', 'protected', 'type'] as const;
  const MOST_UNFOLDED = 6;

  function topicOf({ path }: Proposal): (typeof TOPICS)[number] {
    if (path[0] === 'terms') return 'files';
    return TOPICS.find((topic) => path[0] === 'columns' && path[2] === topic) ?? 'study';
  }
</script>

{#each TOPICS as topic (topic)}
  {const those = $derived(proposals.filter((proposal) => topicOf(proposal) === topic))}
  {#if those.length}
    <div class="topic">
      <Disclosure
        summary={say(`stepData.workedOut.${topic}`, { count: those.length })}
        open={those.length <= MOST_UNFOLDED}
      >
        <ul>
          {#each those as { evidence }, i (i)}<li>{worded(evidence)}</li>{/each}
        </ul>
      </Disclosure>
    </div>
  {/if}
{/each}

<style>
  .topic {
    padding-left: var(--space-5);
  }
</style>
