<script lang="ts">
  import DataStep from './data/DataStep.svelte';
  import Header from './shell/Header.svelte';
  import KeepFocus from './shell/KeepFocus.svelte';
  import Messages from './shell/Messages.svelte';
  import RunBar from './shell/RunBar.svelte';
  import Start from './shell/Start.svelte';
  import Tour from './shell/Tour.svelte';
  import { openFiles } from './state/open-files';
  import { workbench } from './state/workbench.svelte';
  import { steps } from './steps';
  import { messageOf, say, worded } from '../text/say';
  import { stepName } from '../text/step-name';

  const hasBegun = $derived(
    workbench.inputs.files.length > 0 || !!workbench.inputs.model || workbench.inputs.notes.length > 0,
  );
  const open = $derived(steps.filter(({ fits }) => !fits || !workbench.inputs.model));
  const step = $derived(open.find(({ id }) => id === workbench.step));
  const shown = $derived(step?.id ?? 'data');
  const study = $derived(workbench.study);
  let isDragging = $state(false);

  function ondragover(event: DragEvent): void {
    event.preventDefault();
    isDragging = !!event.dataTransfer?.types.includes('Files');
  }

  function ondrop(event: DragEvent): void {
    event.preventDefault();
    isDragging = false;
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length) void openFiles(files);
  }

  /** The second click of a double click would cancel a run, save a second copy, or answer the next question. */
  function onclickcapture(event: MouseEvent): void {
    const isOnButton = (event.target as Element).closest('button:not([data-repeats])');
    if (event.detail > 1 && isOnButton) event.stopImmediatePropagation();
  }

  const onbeforeunload = (event: BeforeUnloadEvent): unknown =>
    workbench.hasUnsavedWork && event.preventDefault();
</script>

<svelte:window
  {ondragover}
  {ondrop}
  ondragleave={() => (isDragging = false)}
  {onbeforeunload}
  {onclickcapture}
/>

<KeepFocus />
<Header {hasBegun} />
<div class={['body', { dragging: isDragging }]}>
  {#if hasBegun}
    <nav aria-label={say('shell.steps')}>
      {#each ['data' as const, ...open.map(({ id }) => id)] as id (id)}
        <button aria-current={id === shown ? 'step' : undefined} onclick={() => (workbench.step = id)}>
          {worded(stepName(id))}
        </button>
      {/each}
    </nav>
  {/if}
  <main class="stack" data-finished={workbench.isFinished ? '' : undefined}>
    {#if hasBegun}
      <RunBar step={shown} />
      <Messages />
      <Tour />
      {#key workbench.step}
        <svelte:boundary>
          {#if !step}
            <DataStep />
          {:else if !study}
            <p class="answer">
              {say(workbench.readiness?.status === 'asks' ? 'shell.answerFirst' : 'shell.notReady')}
            </p>
          {:else if step.needs === 'results' && workbench.run?.status !== 'finished'}
            <p class="answer">
              {say(workbench.run?.status === 'running' ? 'shell.opensLater' : 'shell.runFirst')}
            </p>
          {:else}
            <div class={['stack', { outdated: workbench.source.busy }]}>
              <step.component {...workbench.results!} />
            </div>
          {/if}
          {#snippet failed(cause, reset)}
            <p class="notice warning" role="status">
              {messageOf(cause)} <button class="link" onclick={reset}>{say('controls.tryAgain')}</button>
            </p>
          {/snippet}
        </svelte:boundary>
      {/key}
    {:else}
      <Start />
    {/if}
  </main>
</div>

<style>
  .body {
    display: flex;
    gap: 1.5rem;
    max-width: 90rem;
    min-height: calc(100vh - 4rem);
    margin: auto;
    padding: 1.25rem 1.5rem 4rem;
  }

  .dragging {
    outline: 3px dashed var(--accent);
    outline-offset: -0.5rem;
  }

  main {
    flex: 1;
  }

  nav {
    position: sticky;
    top: 1rem;
    display: flex;
    flex: none;
    flex-direction: column;
    align-self: start;
    gap: 0.15rem;
    width: 8rem;
  }

  nav button {
    border-color: transparent;
    background: none;
    text-align: left;
  }

  nav [aria-current] {
    box-shadow: inset 3px 0 var(--accent);
    background: var(--accent-wash);
    font-weight: 600;
  }

  @media (max-width: 56rem) {
    .body {
      flex-direction: column;
      gap: 0.75rem;
      padding-inline: 0.75rem;
    }

    nav {
      position: static;
      flex-flow: row wrap;
      width: auto;
    }

    nav button {
      padding-inline: 0.45rem;
    }
  }
</style>
