<script lang="ts">
  import { say } from '../../text/say';
  import QuestionCard from '../parts/QuestionCard.svelte';
  import { workbench } from '../state/workbench.svelte';
  import { isAboutEnd } from './term-doubts';

  const questions = $derived(workbench.readiness?.checks.filter(isAboutEnd) ?? []);
</script>

{#if questions.length}
  <section class="notice stack" aria-label={say('weeks.ended.label')}>
    {#each questions as question, i (i)}<QuestionCard {question} />{/each}
  </section>
{/if}
