<!-- What came of the workbooks and contact tables that were dropped. They can be dropped on any step, so it is above all. -->
<script lang="ts">
  import { returnsOf } from '../../../outreach/workbooks/held';
  import { say } from '../../../text/say';
  import { mergeSentences, unsettledSentence } from '../../../wording/returns';
  import { merging } from '../../state/merging.svelte';
  import { privacy } from '../../state/privacy.svelte';
  import { workbench } from '../../state/workbench.svelte';
  import Review from './Review.svelte';
  import TableOffer from './TableOffer.svelte';

  const { study } = $derived(workbench);
  const { memory } = $derived(workbench.inputs);
  const { waiting } = $derived(returnsOf(memory));
  const last = $derived(merging.last?.contacts === memory.contacts ? merging.last : undefined);
  const unsettled = $derived(unsettledSentence(memory));
  const [offer] = $derived(merging.offered);
  let isReviewing = $state(false);

  $effect(() => {
    if (study && waiting.length) queueMicrotask(() => merging.catchUp());
  });

  // After Start again, a table would be offered to other work.
  $effect(() => () => (merging.offered = []));

  /** Not to the edge, where the run bar would cover it. */
  const bringIntoView = (element: Element): void => element.scrollIntoView({ block: 'center' });
</script>

{#if last}
  {#key last}
    <div class="notice good row unprinted" role="status" {@attach bringIntoView}>
      <p>{mergeSentences(last.files, last.tally).join(' ')}</p>
      <button class="link" onclick={() => (merging.last = undefined)}>{say('shell.dismiss')}</button>
    </div>
  {/key}
{/if}
{#if waiting.length && !workbench.source.busy}
  <div class="notice row unprinted" role="status">
    <p>{say('workbooks.waiting', { count: waiting.length })}</p>
    {#if study}<button onclick={() => merging.apply((same) => same)}>{say('workbooks.mergeNow')}</button>{/if}
  </div>
{/if}
{#if unsettled && study}
  <div class="notice warning stack unprinted">
    <div class="row">
      <p role="status">{unsettled}</p>
      <button aria-expanded={isReviewing} onclick={() => (isReviewing = !isReviewing)}>
        {say(isReviewing ? 'workbooks.closeReview' : 'workbooks.review')}
      </button>
    </div>
    {#if isReviewing && privacy.hidesNames}
      <p>{say('workbooks.hidden')}</p>
    {:else if isReviewing}
      <Review {study} />
    {/if}
  </div>
{/if}
{#if offer}
  {#key offer}
    <div class="unprinted" {@attach bringIntoView}><TableOffer {...offer} /></div>
  {/key}
{/if}

<style>
  .notice {
    padding-block: var(--space-2);
  }

  .row {
    align-items: center;
  }

  .row p {
    flex: 1 1 20rem;
    max-width: none;
  }
</style>
