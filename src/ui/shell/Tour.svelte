<script lang="ts">
  import { say, worded } from '../../text/say';
  import { stepName } from '../../text/step-name';
  import { addRound } from '../state/open-files';
  import { workbench } from '../state/workbench.svelte';

  const sample = $derived(workbench.inputs.sample);
  let place = $derived(sample ? 0 : -1);
  const stop = $derived(sample?.tour[place]);
  const round = $derived(sample?.rounds?.[0]);

  function next(): void {
    place++;
    workbench.step = stop?.step ?? workbench.step;
  }
</script>

{#if sample && stop}
  <aside class="notice row unprinted" aria-label={say('shell.tour')}>
    <p aria-live="polite">
      <strong>{say('shell.toTry', { place: place + 1, count: sample.tour.length })}</strong>
      {worded(stop.text)}
    </p>
    {#if workbench.step !== stop.step}
      <button class="link" onclick={() => (workbench.step = stop.step)}>
        {say('shell.goTo', { step: stepName(stop.step) })}
      </button>
    {/if}
    {#if round}
      <button class="primary" disabled={!!workbench.source.busy} onclick={() => addRound(sample)}>
        {worded(round.label)}
      </button>
    {:else}
      <button class="link" onclick={() => next()}>
        {say(place + 1 < sample.tour.length ? 'shell.nextQuestion' : 'shell.close')}
      </button>
    {/if}
  </aside>
{/if}

<style>
  aside {
    align-items: center;
    padding-block: var(--space-2);
  }

  p {
    flex: 1 1 20rem;
    max-width: none;
  }
</style>
