<script lang="ts">
  import type { PreparedData } from '../../roster/prepared';
  import { counted } from '../../text/format';
  import { withEntry } from '../parts/options';
  import TextField from '../parts/TextField.svelte';
  import { privacy } from '../state/privacy.svelte';
  import { editTerm, setTable } from '../state/terms';
  import { workbench } from '../state/workbench.svelte';
  import MatchField from './MatchField.svelte';

  const { data }: { data: PreparedData } = $props();

  const MOST_SHOWN = 8;
  const questions = $derived(data.questions.filter(({ kind }) => kind !== 'match' || !privacy.hidesNames));
  const withheld = $derived(data.questions.length - questions.length);

  function setOrder(file: string, dateOrder: 'day-first' | 'month-first'): void {
    const report = data.files.find((each) => each.file === file)!;
    setTable(report, { ...report.settings!, dateOrder });
  }

  const setSame = (name: string, as: string): void =>
    workbench.edit({ sameAs: withEntry(workbench.draft.sameAs, name, as) });
</script>

{#if data.questions.length}
  <section class="notice warning stack" aria-label="To check">
    {#each questions.slice(0, MOST_SHOWN) as question (question.text)}
      <div class="row">
        <p>{question.text}</p>
        {#if question.kind === 'date-order'}
          <button onclick={() => setOrder(question.file, 'day-first')}>Day first</button>
          <button onclick={() => setOrder(question.file, 'month-first')}>Month first</button>
        {:else if question.kind === 'start'}
          <TextField
            label="First day of term"
            type="date"
            value={undefined}
            onchange={(start) => editTerm(question.term, { start })}
          />
        {:else if question.kind === 'match'}
          <MatchField
            file={question.file}
            who={question.who}
            students={data.terms[question.term].students.filter(({ id }) => question.candidates.includes(id))}
          />
        {:else if question.kind === 'same-name'}
          <button onclick={() => setSame(question.name, question.candidate)}>The same</button>
          <button onclick={() => setSame(question.name, question.name)}>Different</button>
        {:else if question.kind === 'semesters'}
          <button
            disabled={!data.settings}
            onclick={() => workbench.edit({ knownFrom: data.settings!.knownFrom })}
          >
            The stages are right
          </button>
        {:else}
          <button onclick={() => workbench.edit({ outcome: data.outcome })}>That is right</button>
        {/if}
      </div>
    {/each}
    {#if questions.length > MOST_SHOWN}
      <p>{questions.length - MOST_SHOWN} more will follow as you answer these.</p>
    {/if}
    {#if withheld}
      <p>Untick “Hide names” to answer {counted(withheld, 'question')} about who is who.</p>
    {/if}
  </section>
{/if}

<style>
  section {
    gap: 0.5rem;
  }

  .row {
    align-items: center;
  }
</style>
