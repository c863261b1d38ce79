<script lang="ts">
  import { MOST_CHOICES, type Choice, type Question } from '../../describe/question';
  import { say, worded } from '../../text/say';
  import { discreet } from '../state/privacy.svelte';
  import { workbench } from '../state/workbench.svelte';
  import Disclosure from './Disclosure.svelte';
  import { isOneAtATime } from './form-picks';
  import GlanceView from './GlanceView.svelte';
  import QuestionEntry from './QuestionEntry.svelte';
  import QuestionForm from './QuestionForm.svelte';
  import SelectField from './SelectField.svelte';

  const { question, onanswered }: { question: Question; onanswered?: () => void } = $props();

  const { kind, text, evidence = [], glance, choices, entries = [], form, holdsUp } = $derived(question);
  const isAsked = $derived(holdsUp && kind !== 'mend');
  const offered = $derived(choices.filter((choice, i) => !form || (i > 0 && !isOneAtATime(choice))));
  const apart = $derived(offered.filter((choice) => choice.apart));
  const further = $derived(offered.slice(MOST_CHOICES));
  const hasGlances = $derived(offered.some((choice) => choice.glance));

  function answer(choice: Choice): void {
    if (!isAsked) {
      workbench.answer(choice);
      return onanswered?.();
    }
    workbench.reply(question, choice);
    // A long form ends far below where the next question begins.
    scrollTo({ top: 0 });
  }
</script>

{#snippet button(choice: Choice, isPrimary: boolean)}
  <!-- While the reading is out of date, so is its question. -->
  <button
    class={{ primary: isPrimary }}
    data-choice={isAsked ? choices.indexOf(choice) : undefined}
    disabled={!!workbench.source.busy}
    onclick={() => answer(choice)}
  >
    {worded(choice.label)}
  </button>
{/snippet}

{#snippet standingApart(some: Choice[])}
  {#each some as choice, i (i)}
    <div class="row apart">
      {@render button(choice, choice === choices[0])}
      <p class="quiet">{worded(choice.apart!)}</p>
    </div>
  {/each}
{/snippet}

{#snippet buttons()}
  {@render standingApart(apart.filter((choice) => choice === choices[0]))}
  <div class={hasGlances ? 'tiles' : 'row'}>
    {#each offered.slice(0, MOST_CHOICES).filter((choice) => !choice.apart) as choice, i (i)}
      {const isLikeliest = $derived(isAsked && choice === choices[0])}
      <div class={{ likeliest: isLikeliest }}>
        {@render button(choice, isLikeliest && !hasGlances)}
        {#if choice.glance}<GlanceView glance={choice.glance} />{/if}
      </div>
    {/each}
  </div>
  {@render standingApart(apart.filter((choice) => choice !== choices[0]))}
{/snippet}

<div class={['question', { asked: isAsked }]}>
  {#if isAsked}<h3>{worded(discreet(text))}</h3>{:else}<p>{worded(discreet(text))}</p>{/if}
  {#if evidence.length}
    <div class="evidence">
      {#each evidence as line, i (i)}<p>{worded(discreet(line))}</p>{/each}
    </div>
  {/if}
  {#if glance}<GlanceView {glance} large />{/if}
  {#if form}
    <QuestionForm {question} onanswer={answer}>
      {#if offered.length}
        <Disclosure summary={say('stepData.otherAnswers', { count: offered.length })}>
          {@render buttons()}
        </Disclosure>
      {/if}
    </QuestionForm>
  {:else if offered.length}
    {@render buttons()}
  {/if}
  {#if further.length || entries.length}
    <div class="row others">
      {#if further.length}
        <SelectField
          label={say('stepData.otherAnswer')}
          value={undefined}
          options={[
            { value: undefined, label: say('stepData.choose') },
            ...further.map((choice) => ({ value: choice, label: worded(choice.label) })),
          ]}
          onchange={(choice) => choice && answer(choice)}
        />
      {/if}
      {#each entries as entry, i (i)}<QuestionEntry {entry} onanswer={answer} />{/each}
    </div>
  {/if}
</div>

<style>
  .question {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  .asked {
    gap: var(--space-3);
  }

  .evidence {
    color: var(--quiet);
  }

  .apart {
    align-items: center;
  }

  .others {
    column-gap: var(--space-5);
  }

  h3,
  button {
    overflow-wrap: anywhere;
    text-align: left;
  }

  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr));
    gap: var(--space-2);
  }

  .tiles > div {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-between;
    gap: var(--space-2);
    padding: var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
  }

  .tiles > div:hover {
    background: var(--sunken);
  }

  .tiles > .likeliest {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .tiles button {
    min-height: var(--control-small);
    padding: 0;
    border: 0;
    background: none;
  }

  /* The whole tile takes the click. */
  .tiles button::after {
    position: absolute;
    inset: 0;
    content: '';
  }
</style>
