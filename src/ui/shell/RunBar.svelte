<script lang="ts">
  import { worded } from '../../text/say';
  import { stepName } from '../../text/step-name';
  import { secondsFor } from '../../study/plan';
  import { counted, decimal } from '../../text/format';
  import { defaultWorkers } from '../state/pool';
  import { workbench } from '../state/workbench.svelte';

  const LONG_SECONDS = 30;
  const { run, lastRun, study, making } = $derived(workbench);
  const busy = $derived(workbench.source.busy);
  const isRunning = $derived(run?.status === 'running');
  const about = (seconds: number): string =>
    seconds < 90
      ? counted(Math.max(1, Math.round(seconds)), 'second')
      : counted(Math.round(seconds / 60), 'minute');

  const state = $derived.by(() => {
    if (busy) return `${busy.doing}…`;
    if (making) return `Making ${making}…`;
    if (isRunning) return 'Running. Results appear as they finish.';
    if (run?.status === 'finished') return `Finished in ${decimal(run.seconds)} s.`;
    if (run?.status === 'cancelled') return 'Cancelled. What had finished is kept; press Run to go on.';
    if (!study) return 'Not ready to run.';
    const seconds = secondsFor(study) / (study.recipe.workers ?? defaultWorkers);
    const warning = seconds > LONG_SECONDS ? ` This is a long run: roughly ${about(seconds)}.` : '';
    return (
      (lastRun && !run
        ? 'The settings have changed since the last run, so its results are put away.'
        : 'Ready.') + warning
    );
  });
</script>

<div class="bar">
  <h2>{worded(stepName(workbench.step))}</h2>
  <p role="status" class="quiet">{state}</p>
  {#if busy || isRunning}
    <progress aria-label="Progress" value={busy ? busy.share : run!.share}></progress>
    {#if !busy && run?.secondsLeft}<span class="quiet">about {about(run.secondsLeft)} left</span>{/if}
  {/if}
  <!-- Reading can start at any moment, so its Cancel never takes the place of a Run that is about to be pressed. -->
  {#if busy?.share !== undefined && !isRunning}<button onclick={() => workbench.cancel()}>Cancel</button>{/if}
  <!-- One button, so that the keyboard's focus stays where it was. -->
  {#if run?.status !== 'finished' || run.evidence.failures.length}
    <button
      class={{ primary: !isRunning }}
      disabled={!isRunning && !study && !busy}
      onclick={() => (isRunning ? workbench.cancel() : workbench.start())}
    >
      {isRunning ? 'Cancel' : 'Run'}
    </button>
  {/if}
</div>

<style>
  .bar {
    position: sticky;
    top: 0;
    z-index: 2;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem 0.8rem;
    min-height: 2.9rem;
    margin-block: -0.4rem;
    background: var(--page);
  }

  h2 {
    margin-right: auto;
    font-size: 1.4rem;
  }

  :global(html) {
    scroll-padding-top: 4rem;
  }
</style>
