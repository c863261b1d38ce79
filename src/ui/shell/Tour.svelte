<script lang="ts">
  import { worded } from '../../text/say';
  import { stepName } from '../../text/step-name';
  import { workbench } from '../state/workbench.svelte';

  const sample = $derived(workbench.inputs.sample);
  let place = $derived(sample ? 0 : -1);
  const stop = $derived(sample?.tour[place]);
</script>

{#if sample && stop}
  <aside class="notice row" aria-label="Guided path">
    <p aria-live="polite">
      <strong>Simulated data. To try ({place + 1} of {sample.tour.length}):</strong>
      {worded(stop.text)}
    </p>
    {#if workbench.step !== stop.step}
      <button class="link" onclick={() => (workbench.step = stop.step)}>
        Go to {worded(stepName(stop.step))}
      </button>
    {/if}
    <button class="link" onclick={() => (workbench.step = sample.tour[++place]?.step ?? workbench.step)}>
      {place + 1 < sample.tour.length ? 'Next question' : 'Close'}
    </button>
  </aside>
{/if}

<style>
  aside {
    align-items: center;
  }

  p {
    flex: 1 1 20rem;
    max-width: none;
  }
</style>
