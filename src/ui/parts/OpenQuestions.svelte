<script lang="ts">
  import { say } from '../../text/say';
  import { workbench } from '../state/workbench.svelte';
  import { questionKey } from './form-picks';
  import GivenAnswers from './GivenAnswers.svelte';
  import QuestionCard from './QuestionCard.svelte';

  const questions = $derived(workbench.readiness?.questions ?? []);
</script>

{#if questions.length}
  <section class="card" aria-label={say('stepData.question')} aria-live="polite">
    <!-- New buttons for a new question, so that a key held down answers only one. -->
    {#key questionKey(questions[0])}<QuestionCard question={questions[0]} />{/key}
    <footer class="stack">
      <p class="quiet">{say('stepData.moreQuestions', { count: questions.length - 1 })}</p>
      <GivenAnswers />
    </footer>
  </section>
{/if}

<style>
  section {
    border-color: var(--accent);
  }

  footer {
    gap: var(--space-1);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
</style>
