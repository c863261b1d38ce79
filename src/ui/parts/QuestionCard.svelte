<script lang="ts">
  import { changesByEntry, type Question } from '../../describe/question';
  import { say, worded } from '../../text/say';
  import { workbench } from '../state/workbench.svelte';
  import NumberField from './NumberField.svelte';
  import SelectField from './SelectField.svelte';
  import TextField from './TextField.svelte';

  const { question }: { question: Question } = $props();

  const MOST_BUTTONS = 12;
  const { kind, text, choices, holdsUp } = $derived(question);
  const entry = $derived(question.entries?.[0]);
  const isAsked = $derived(holdsUp && kind !== 'mend');
  const further = $derived(choices.slice(MOST_BUTTONS));

  function enter(value: string | number | undefined): void {
    if (value !== undefined) workbench.answer({ changes: changesByEntry(entry!, value) });
  }
</script>

<div class="question">
  <p class={{ asked: isAsked }}>{worded(text)}</p>
  <div class="row">
    {#each choices.slice(0, MOST_BUTTONS) as choice, i (i)}
      <!-- While the reading is out of date, so is its question. -->
      <button
        class={{ primary: isAsked && !i }}
        data-choice={isAsked ? i : undefined}
        disabled={!!workbench.source.busy}
        onclick={() => workbench.answer(choice)}
      >
        {worded(choice.label)}
      </button>
    {/each}
    {#if further.length}
      <SelectField
        label={say('stepData.otherAnswer')}
        value={undefined}
        options={[
          { value: undefined, label: say('stepData.choose') },
          ...further.map((choice) => ({ value: choice, label: worded(choice.label) })),
        ]}
        onchange={(choice) => choice && workbench.answer(choice)}
      />
    {/if}
    {#if entry?.type === 'date'}
      <TextField label={worded(entry.label)} type="date" value={undefined} onchange={enter} />
    {:else if entry}
      <NumberField label={worded(entry.label)} value={undefined} onchange={enter} />
    {/if}
  </div>
</div>

<style>
  .question {
    display: grid;
    gap: 0.5rem;
  }

  .asked {
    font-size: 1.15rem;
    font-weight: 600;
  }

  p,
  button {
    overflow-wrap: anywhere;
  }
</style>
