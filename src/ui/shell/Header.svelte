<script lang="ts">
  import Check from '../parts/Check.svelte';
  import FileButton from '../parts/FileButton.svelte';
  import { downloadList, downloadResults, saveProject } from '../state/downloads';
  import { openFiles } from '../state/open-files';
  import { privacy } from '../state/privacy.svelte';
  import { NO_INPUTS, workbench } from '../state/workbench.svelte';

  const { hasBegun }: { hasBegun: boolean } = $props();
</script>

<header class="row">
  <h1>Earlymark</h1>
  <Check label="Hide names" checked={privacy.hidesNames} onchange={(isOn) => (privacy.hidesNames = isOn)} />
  {#if hasBegun}
    <FileButton label="Add files" onfiles={openFiles} />
    <button onclick={() => workbench.change(NO_INPUTS)}>Start again</button>
  {/if}
  {#if hasBegun || workbench.history.canUndo || workbench.history.canRedo}
    <button disabled={!workbench.history.canUndo} onclick={() => workbench.undo()}>Undo</button>
    <button disabled={!workbench.history.canRedo} onclick={() => workbench.redo()}>Redo</button>
  {/if}
  {#if hasBegun}
    <fieldset class="row">
      <legend>These files hold a row for each student</legend>
      <button onclick={saveProject}>Save project</button>
      <button disabled={!workbench.isFinished} onclick={downloadResults}>Download results</button>
      <button disabled={!workbench.isFinished} onclick={downloadList}>Download student list</button>
    </fieldset>
  {/if}
</header>

<style>
  header {
    gap: 0.4rem;
    min-height: 3.4rem;
    padding: 0.3rem 1.5rem 0.6rem;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  header > :global(label) {
    min-height: 2.1rem;
    margin-right: 0.4rem;
  }

  fieldset {
    gap: inherit;
  }

  legend {
    font-size: 0.8rem;
  }

  h1 {
    align-self: center;
    margin-right: auto;
    color: var(--accent);
    font-size: 1.25rem;
  }
</style>
