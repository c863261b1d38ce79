<script lang="ts">
  import type { Stop } from '../../samples/sample';
  import { say, worded } from '../../text/say';
  import { stepName } from '../../text/step-name';
  import { addRound } from '../state/open-files';
  import { workbench } from '../state/workbench.svelte';
  import TourAnswer from './TourAnswer.svelte';

  const sample = $derived(workbench.inputs.sample);
  let place = $derived(sample ? 0 : -1);
  const stop = $derived(sample?.tour[place]);
  const round = $derived(sample?.rounds?.[0]);
  let revealed = $state.raw<Stop>();
  const isRevealed = $derived(revealed === stop);

  function next(): void {
    place++;
    workbench.step = stop?.step ?? workbench.step;
  }
</script>

{#if sample && stop}
  <aside class="notice unprinted" aria-label={say('shell.tour')}>
    <div class="question">
      <p aria-live="polite">
        <strong>{say('shell.toTry', { place: place + 1, count: sample.tour.length })}</strong>
        {worded(stop.text)}
      </p>
      <div class="actions">
        {#if workbench.step !== stop.step}
          <button class="link" onclick={() => (workbench.step = stop.step)}>
            {say('shell.goTo', { step: stepName(stop.step) })}
          </button>
        {/if}
        <button
          class="link"
          aria-expanded={isRevealed}
          onclick={() => (revealed = isRevealed ? undefined : stop)}
        >
          {say(isRevealed ? 'shell.hideAnswer' : 'shell.showAnswer')}
        </button>
        {#if round}
          <button class="primary" disabled={!!workbench.source.busy} onclick={() => addRound(sample)}>
            {worded(round.label)}
          </button>
        {:else}
          <button class="link" onclick={() => next()}>
            {say(place + 1 < sample.tour.length ? 'shell.nextQuestion' : 'shell.close')}
          </button>
        {/if}
      </div>
    </div>
    <div aria-live="polite">
      {#if isRevealed}<div class="revealed"><TourAnswer answer={stop.answer} /></div>{/if}
    </div>
  </aside>
{/if}

<style>
  aside {
    padding: var(--space-2) var(--space-3);
    font-size: var(--text-sm);
  }

  .question {
    display: flow-root;
  }

  p {
    display: inline;
    line-height: var(--control-small);
  }

  /* At the end of the question's last line, where there is room. */
  .actions {
    display: flex;
    float: right;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-2);
    margin-left: var(--space-2);
  }

  .primary {
    min-height: var(--control-small);
    padding-block: 0;
  }

  .revealed {
    margin-top: var(--space-2);
    padding-top: var(--space-2);
    border-top: 1px solid color-mix(in srgb, var(--tone) 25%, var(--wash));
  }

  @media (max-height: 36rem) {
    aside {
      padding-block: var(--space-1);
    }

    p {
      line-height: inherit;
    }
  }
</style>
