<script lang="ts">
  import type { Question } from '../../describe/question';
  import { say } from '../../text/say';
  import QuestionCard from '../parts/QuestionCard.svelte';
  import { privacy } from '../state/privacy.svelte';

  interface Props {
    checks: Question[];
    /** How many are shown at a time. */
    most?: number;
    onanswered?: () => void;
  }

  const { checks, most = 8, onanswered }: Props = $props();

  const open = $derived(checks.filter(({ kind }) => kind !== 'match' || !privacy.hidesNames));
</script>

{#if checks.length}
  <section class="notice warning stack" aria-label={say('stepData.toCheck')}>
    {#each open.slice(0, most) as question, i (i)}<QuestionCard {question} {onanswered} />{/each}
    {#if open.length > most}<p>
        {say('stepData.moreChecks', { count: open.length - most })}
      </p>{/if}
    {#if open.length < checks.length}<p>
        {say('stepData.hiddenChecks', { count: checks.length - open.length })}
      </p>{/if}
  </section>
{/if}
