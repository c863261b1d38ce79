<script lang="ts">
  import DataStep from './data/DataStep.svelte';
  import Header from './shell/Header.svelte';
  import Messages from './shell/Messages.svelte';
  import RunBar from './shell/RunBar.svelte';
  import Start from './shell/Start.svelte';
  import Tour from './shell/Tour.svelte';
  import { openFiles } from './state/open-files';
  import { workbench } from './state/workbench.svelte';
  import { steps } from './steps';
  import { messageOf, worded } from '../text/say';
  import { stepName } from '../text/step-name';

  const hasBegun = $derived(workbench.inputs.files.length > 0 || !!workbench.inputs.model);
  const open = $derived(steps.filter(({ fits }) => !fits || !workbench.inputs.model));
  const step = $derived(open.find(({ id }) => id === workbench.step));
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

  const onbeforeunload = (event: BeforeUnloadEvent): unknown =>
    workbench.hasUnsavedWork && event.preventDefault();
</script>

<svelte:window {ondragover} {ondrop} ondragleave={() => (isDragging = false)} {onbeforeunload} />

<Header {hasBegun} />
<div class={['body', { dragging: isDragging }]}>
  {#if hasBegun}
    <nav aria-label="Steps">
      {#each ['data' as const, ...open.map(({ id }) => id)] as id (id)}
        <button
          aria-current={id === workbench.step ? 'step' : undefined}
          onclick={() => (workbench.step = id)}
        >
          {worded(stepName(id))}
        </button>
      {/each}
    </nav>
  {/if}
  <main class="stack">
    {#if hasBegun}
      <RunBar />
      <Messages />
      <Tour />
      {#key workbench.step}
        <svelte:boundary>
          {#if !step}
            <DataStep />
          {:else if !study}
            <p class="answer">
              The files are not ready to study. Undo the last change, or go to the Data step to see what they
              need.
            </p>
          {:else if step.needs === 'results' && workbench.run?.status !== 'finished'}
            <p class="answer">
              {workbench.run?.status === 'running'
                ? 'This step opens when the study has finished.'
                : 'Run the study to fill in this step.'}
            </p>
          {:else}
            <div class={['stack', { outdated: workbench.source.busy }]}>
              <step.component {...workbench.results!} />
            </div>
          {/if}
          {#snippet failed(cause, reset)}
            <p class="notice warning" role="status">
              {messageOf(cause)} <button class="link" onclick={reset}>Try again</button>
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
