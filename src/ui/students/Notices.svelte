<!-- Warnings and open questions in one line, so that they are seen and the list is too. -->
<script module lang="ts">
  /** It outlasts the step, which is drawn anew after each answer. */
  let opened = $state<string>();
</script>

<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { LucideIcon } from '@lucide/svelte';
  import { notesOnAbsent } from '../../roster/notes';
  import { say } from '../../text/say';
  import Checks from '../data/Checks.svelte';
  import StrandedNotes from '../data/StrandedNotes.svelte';
  import Icon from '../parts/Icon.svelte';
  import { privacy } from '../state/privacy.svelte';
  import { workbench } from '../state/workbench.svelte';
  import type { ModelDoubts } from './doubts.svelte';
  import LogPeople from './LogPeople.svelte';
  import { askedLabel, questionsOnList, termDoubts, termsListed } from './term-doubts';

  const { doubts }: { doubts: ModelDoubts } = $props();

  const MOST_ASKED_AT_ONCE = 2;
  const { data, inputs, readiness } = $derived(workbench);
  const questions = $derived(questionsOnList(data!, readiness!.checks));
  const all = $derived([...termDoubts(data!, inputs.byHand.matches), ...doubts.all]);
  const kinds = $derived(all.filter(({ id }, i) => all.findIndex((each) => each.id === id) === i));
  const stranded = $derived(data!.roster ? notesOnAbsent(inputs.notes, data!.roster) : []);
  const inFull = $derived(all.filter(({ id }) => id === opened));
</script>

{#snippet chip(id: string, text: string, icon: LucideIcon, isMild = false)}
  <button
    class={['badge', { warning: !isMild }]}
    aria-expanded={opened === id}
    onclick={() => (opened = opened === id ? undefined : id)}
  >
    <Icon of={icon} />{text}<Icon of={ChevronDown} />
  </button>
{/snippet}

<div class="chips" role="group" aria-label={say('stepStudents.warnings')} aria-busy={doubts.isPending}>
  {#if questions.length}{@render chip('questions', askedLabel(questions), CircleHelp)}{/if}
  {#each kinds as { id, isMild } (id)}
    {@render chip(id, say(`stepStudents.doubt.${id}`), isMild ? Info : TriangleAlert, isMild)}
  {/each}
  {#if stranded.length}{@render chip(
      'stranded',
      say('weeks.stranded.chip', { count: stranded.length }),
      Info,
      true,
    )}{/if}
</div>
{#if opened === 'questions'}
  <!-- An answer changes the roster, and the list should come back by itself. -->
  <Checks checks={questions} most={MOST_ASKED_AT_ONCE} onanswered={() => workbench.runWhenReady()} />
{:else if opened === 'stranded' && stranded.length}
  <div class="notice stack"><StrandedNotes notes={stranded} roster={data!.roster!} /></div>
{:else if inFull.length}
  <div class={['notice stack', { warning: !inFull[0].isMild }]}>
    {#each inFull as { text }, i (i)}<p>{text}</p>{/each}
    {#if opened === 'strangers'}
      {#if privacy.hidesNames}<p>{say('stepStudents.untickToMatch')}</p>{/if}
      <button class="link" onclick={() => (workbench.step = 'data')}>
        {say('stepStudents.matchPeople')}
      </button>
    {:else if opened === 'noRoster'}
      {#each termsListed(data!) as { id, people } (id)}
        {#if people}<LogPeople term={id} {people} />{/if}
      {/each}
    {/if}
  </div>
{/if}

<style>
  .notice {
    gap: var(--space-1);
  }

  p {
    max-width: 120ch;
  }

  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
  }

  .chips:not(:has(*)) {
    display: none;
  }

  .badge {
    min-height: var(--control-small);
    border-color: color-mix(in srgb, var(--tone) 25%, var(--wash));
    text-align: left;
    white-space: normal;
  }

  .badge:hover {
    border-color: var(--tone);
  }

  [aria-expanded='true'] > :global(.icon:last-child) {
    rotate: 180deg;
  }

  /* Other buttons are left off the paper. */
  @media print {
    .chips .badge {
      display: inline-flex !important;
    }
  }
</style>
