<script lang="ts">
  import { say } from '../../text/say';
  import Check from '../parts/Check.svelte';
  import FileButton from '../parts/FileButton.svelte';
  import { downloadOutput } from '../state/downloads';
  import { openFiles } from '../state/open-files';
  import { privacy } from '../state/privacy.svelte';
  import { workbench } from '../state/workbench.svelte';

  const { hasBegun }: { hasBegun: boolean } = $props();
</script>

<header class="row">
  <h1>{say('shell.name')}</h1>
  <Check
    label={say('shell.hideNames')}
    checked={privacy.hidesNames}
    onchange={(isOn) => (privacy.hidesNames = isOn)}
  />
  {#if hasBegun}
    <FileButton label={say('shell.addFiles')} onfiles={openFiles} />
    <button onclick={() => workbench.startAgain()}>{say('shell.startAgain')}</button>
  {/if}
  {#if hasBegun || workbench.history.canUndo || workbench.history.canRedo}
    <button data-repeats disabled={!workbench.history.canUndo} onclick={() => workbench.move(-1)}>
      {say('shell.undo')}
    </button>
    <button data-repeats disabled={!workbench.history.canRedo} onclick={() => workbench.move(1)}>
      {say('shell.redo')}
    </button>
  {/if}
  {#if hasBegun}
    <fieldset class="row">
      <legend>{say('shell.holdRows')}</legend>
      <button onclick={() => downloadOutput('project')}>{say('shell.saveProject')}</button>
      <button disabled={!workbench.isFinished} onclick={() => downloadOutput('results')}>
        {say('shell.downloadResults')}
      </button>
      <button disabled={!workbench.isFinished} onclick={() => downloadOutput('list')}>
        {say('shell.downloadList')}
      </button>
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
