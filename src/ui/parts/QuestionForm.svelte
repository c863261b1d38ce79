<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Choice, Question } from '../../describe/question';
  import { message } from '../../text/message';
  import { say } from '../../text/say';
  import { workbench } from '../state/workbench.svelte';
  import { changesByPicks, firstPicks } from './form-picks';
  import QuestionGroup from './QuestionGroup.svelte';

  interface Props {
    question: Question;
    onanswer(choice: Choice): void;
    /** Other answers. They go once the form is changed, since they would undo that. */
    children: Snippet;
  }

  const { question, onanswer, children }: Props = $props();

  const form = $derived(question.form!);
  // The picks outlast a new reading of the same question.
  // svelte-ignore state_referenced_locally
  let picks = $state.raw(form.groups.map(firstPicks));
  const isAsProposed = $derived(JSON.stringify(picks) === JSON.stringify(form.groups.map(firstPicks)));

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const label = isAsProposed ? question.choices[0].label : message('stepData.asYouSet');
    onanswer({ label, changes: changesByPicks(form, picks) });
  }
</script>

<form class="stack" {onsubmit}>
  {#each form.groups as group, g (g)}
    <QuestionGroup
      {group}
      picks={picks[g]}
      isOrder={question.kind === 'cohortOrder'}
      areUnlike={question.kind === 'rows'}
      onchange={(next) => (picks = picks.with(g, next))}
    />
  {/each}
  <button class="primary" data-choice="0" disabled={!!workbench.source.busy}>
    {say('stepData.confirm')}
  </button>
</form>
{#if isAsProposed}{@render children()}{/if}

<style>
  form {
    gap: var(--space-3);
  }
</style>
