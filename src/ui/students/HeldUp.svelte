<script lang="ts">
  import { heldUpTable } from '../../charts/held-up';
  import { helpedByTerm } from '../../outreach/effect/helped';
  import { heldUp } from '../../results/weeks/held-up';
  import type { Study } from '../../study/study';
  import { say } from '../../text/say';
  import { helpedTermSentence } from '../../wording/effect';
  import { outcomeWords } from '../../wording/names';
  import { heldUpSentences } from '../../wording/weeks';
  import Pending from '../parts/Pending.svelte';
  import TableView from '../parts/TableView.svelte';
  import { Analysis } from '../state/analysis.svelte';
  import { workbench } from '../state/workbench.svelte';

  const { study, hasEnded }: { study: Study; hasEnded: boolean } = $props();

  const { files, draft, memory } = $derived(workbench.inputs);
  const terms = new Analysis(() => heldUp(study, { files, draft, memory }));
  const helped = new Analysis(() =>
    terms.latest?.length ? helpedByTerm(study, { files, draft, memory }) : undefined,
  );
  const happened = $derived(outcomeWords(study));
</script>

<Pending of={terms}>
  {#snippet children(found)}
    {#each found as term (term.name)}
      <section class="card">
        <h3>{say('weeks.held.title', { term: term.name })}</h3>
        <p>{heldUpSentences(term, happened).join(' ')}</p>
        {const help = $derived(helped.current?.get(term.name))}
        {#if help}<p>{helpedTermSentence(help, happened)}</p>{/if}
        <TableView table={heldUpTable(term, happened)} untitled />
        <p class="quiet">
          {say('weeks.held.caveat')}
          {#if term.weeks.some(({ unknown }) => unknown)}{say('weeks.held.aboutUnknown')}{/if}
        </p>
      </section>
    {:else}
      {#if hasEnded}<p>{say('weeks.held.none')}</p>{/if}
    {/each}
    {#if hasEnded}<p>{say('weeks.held.nextTerm')}</p>{/if}
  {/snippet}
</Pending>
