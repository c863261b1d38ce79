<script lang="ts">
  import type { Question } from '../../describe/question';
  import { say } from '../../text/say';
  import QuestionCard from '../parts/QuestionCard.svelte';
  import { privacy } from '../state/privacy.svelte';

  const { checks }: { checks: Question[] } = $props();

  const MOST_SHOWN = 8;
  const open = $derived(checks.filter(({ kind }) => kind !== 'match' || !privacy.hidesNames));
</script>

{#if checks.length}
  <section class="notice warning stack" aria-label={say('stepData.toCheck')}>
    {#each open.slice(0, MOST_SHOWN) as question, i (i)}<QuestionCard {question} />{/each}
    {#if open.length > MOST_SHOWN}<p>
        {say('stepData.moreChecks', { count: open.length - MOST_SHOWN })}
      </p>{/if}
    {#if open.length < checks.length}<p>
        {say('stepData.hiddenChecks', { count: checks.length - open.length })}
      </p>{/if}
  </section>
{/if}
