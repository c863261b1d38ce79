<!-- How records over terms and years are read, and who stayed. -->
<script lang="ts">
  import { retentionChart } from '../../charts/retention';
  import { askingAgain } from '../../describe/history/changing';
  import type { ReadRoster } from '../../project/roster-request';
  import { say } from '../../text/say';
  import { shapeSentence } from '../../wording/history';
  import ChartView from '../parts/ChartView.svelte';
  import Check from '../parts/Check.svelte';
  import CheckList from '../parts/CheckList.svelte';
  import Disclosure from '../parts/Disclosure.svelte';
  import { optionsOf } from '../parts/options';
  import { workbench } from '../state/workbench.svelte';

  const { data }: { data: ReadRoster } = $props();

  const { history, roster, settings } = $derived(data);
  const retention = $derived(
    data.questions.some(({ holdsUp }) => holdsUp) ? [] : (roster?.progress?.retention ?? []),
  );

  /** A history that was taken without a question is not in the draft yet. */
  const edit = (changes: object): void => workbench.edit({ history: { ...history!.given, ...changes } });

  function setOptional(chosen: string[]): void {
    const { order, optional } = history!.shape;
    const changed = order.filter((term) => chosen.includes(term) !== optional.includes(term));
    const entries = changed.map((term) => [term, chosen.includes(term)]);
    edit({ optional: { ...history!.given.optional, ...Object.fromEntries(entries) } });
  }
</script>

{#if history || retention.length}
  <section class="card" aria-label={say('stepHistory.title')}>
    <h3>{say('stepHistory.title')}</h3>
    {#if history}
      <p>
        {shapeSentence(history)}
        <button class="link" onclick={() => workbench.answer(askingAgain(history.shape.student))}>
          {say('history.askAgain')}
        </button>
      </p>
    {/if}
    {#if retention.length}<ChartView chart={retentionChart(retention, settings!.followUp.stays!.unit)} />{/if}
    {#if history}
      {const { given, shape } = $derived(history)}
      {#if given.latest}
        <Check
          label={say('stepHistory.isUnderWay', { term: given.latest.term })}
          checked={history.isUnderWay}
          onchange={(isUnderWay) => edit({ latest: { ...given.latest, isUnderWay } })}
        />
      {/if}
      {#if workbench.draft.history?.results}
        <p>
          <button class="link" onclick={() => edit({ results: undefined })}>
            {say('stepHistory.changeResults')}
          </button>
        </p>
      {/if}
      {#if !history.isOwnCount}
        <Disclosure
          summary={say('stepHistory.terms', { count: shape.order.length, optional: shape.optional.length })}
        >
          <CheckList
            label={say('stepHistory.optional')}
            chosen={shape.optional}
            options={optionsOf(shape.order)}
            onchange={setOptional}
          />
        </Disclosure>
      {/if}
    {/if}
  </section>
{/if}
