<script lang="ts">
  import FileButton from '../parts/FileButton.svelte';
  import { downloadList, downloadResults, saveProject } from '../state/downloads';
  import { openFiles } from '../state/open-files';
  import { NO_INPUTS, workbench } from '../state/workbench.svelte';

  const { hasBegun }: { hasBegun: boolean } = $props();
</script>

<header class="row">
  <h1>Earlymark</h1>
  {#if hasBegun}
    <FileButton label="Add files" onfiles={openFiles} />
    <button onclick={saveProject}>Save project</button>
    <button onclick={() => workbench.change(NO_INPUTS)}>Start again</button>
  {/if}
  {#if hasBegun || workbench.history.canUndo || workbench.history.canRedo}
    <button disabled={!workbench.history.canUndo} onclick={() => workbench.undo()}>Undo</button>
    <button disabled={!workbench.history.canRedo} onclick={() => workbench.redo()}>Redo</button>
  {/if}
  {#if hasBegun}
    <button disabled={!workbench.isFinished} onclick={downloadResults}>Download results</button>
    <button disabled={!workbench.isFinished} onclick={downloadList}>Download student list</button>
  {/if}
</header>

<style>
  header {
    align-items: center;
    gap: 0.4rem;
    min-height: 3.4rem;
    padding: 0.6rem 1.5rem;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  h1 {
    margin-right: auto;
    color: var(--accent);
    font-size: 1.25rem;
  }
</style>
