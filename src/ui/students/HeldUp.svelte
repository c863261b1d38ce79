<script lang="ts">
  import { heldUpTable } from '../../charts/held-up';
  import { heldUp, type HeldTerm } from '../../results/weeks/held-up';
  import type { Study } from '../../study/study';
  import { say } from '../../text/say';
  import { outcomeWords } from '../../wording/names';
  import { heldUpSentences } from '../../wording/weeks';
  import Disclosure from '../parts/Disclosure.svelte';
  import Pending from '../parts/Pending.svelte';
  import TableView from '../parts/TableView.svelte';
  import { Analysis } from '../state/analysis.svelte';
  import { workbench } from '../state/workbench.svelte';

  /** Once the next list is what matters, `folded` keeps the old ones out of its way. */
  const { study, folded = false }: { study: Study; folded?: boolean } = $props();

  const { files, draft, memory } = $derived(workbench.inputs);
  const terms = new Analysis(() => heldUp(study, { files, draft, memory }));
  const happened = $derived(outcomeWords(study));
</script>

{#snippet account(term: HeldTerm)}
  <p class={{ answer: !folded }}>{heldUpSentences(term, happened).join(' ')}</p>
  <TableView table={heldUpTable(term, happened)} untitled />
  <p class="quiet">
    {say('weeks.held.caveat')}
    {#if term.weeks.some(({ unknown }) => unknown)}{say('weeks.held.aboutUnknown')}{/if}
  </p>
{/snippet}

{#if terms.latest?.length || terms.failure}
  <Pending of={terms}>
    {#snippet children(found)}
      {#each found as term, i (term.name)}
        {const title = $derived(say('weeks.held.title', { term: term.name }))}
        {#if folded || i > 0}
          <Disclosure summary={title}>{@render account(term)}</Disclosure>
        {:else}
          <section class="card">
            <h3>{title}</h3>
            {@render account(term)}
            <p>{say('weeks.held.nextTerm')}</p>
          </section>
        {/if}
      {/each}
    {/snippet}
  </Pending>
{/if}
