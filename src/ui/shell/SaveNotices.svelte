<!-- Work that is not safe in a file, with the ways to make it so. -->
<script lang="ts">
  import { say } from '../../text/say';
  import { canSaveInPlace } from '../file-access';
  import Dialog from '../parts/Dialog.svelte';
  import { saving } from '../state/saving.svelte';
  import { workbench } from '../state/workbench.svelte';

  const bringIntoView = (element: Element): void => element.scrollIntoView({ block: 'nearest' });
</script>

{#if saving.failure && workbench.inputs.home === saving.failure.home}
  <div class="notice error row unprinted" role="alert" {@attach bringIntoView}>
    <p>{say('keeping.notSaved', { reason: saving.failure.reason })}</p>
    {#if canSaveInPlace()}<button onclick={() => saving.save('chosen')}>{say('keeping.saveAs')}</button>{/if}
    <button onclick={() => saving.save('copy')}>{say('keeping.saveCopy')}</button>
    <button class="link" onclick={() => (saving.failure = undefined)}>{say('shell.dismiss')}</button>
  </div>
{/if}
{#each workbench.displaced as work (work.home)}
  <div class="notice warning row unprinted" role="status" {@attach bringIntoView}>
    <p>
      {work.home?.fileName
        ? say('keeping.displacedFile', { file: work.home.fileName })
        : say('keeping.displaced')}
    </p>
    <button onclick={() => workbench.bringBack(work)}>{say('keeping.bringBack')}</button>
    <button class="link" onclick={() => workbench.covered.letGo(work)}>{say('keeping.letGo')}</button>
  </div>
{/each}
{#if saving.awaitsPress}
  <Dialog
    title={say('keeping.readyToSave')}
    action={say('keeping.chooseFile')}
    onsubmit={() => saving.chooseFile()}
    oncancel={() => (saving.awaitsPress = undefined)}
  >
    <p>{say('keeping.needsPress')}</p>
  </Dialog>
{/if}

<style>
  .row {
    align-items: center;
    padding-block: var(--space-2);
  }

  .row p {
    flex: 1 1 20rem;
    max-width: none;
  }
</style>
