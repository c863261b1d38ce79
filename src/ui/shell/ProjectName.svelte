<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import { say, worded } from '../../text/say';
  import Icon from '../parts/Icon.svelte';
  import type { Home } from '../state/home.svelte';
  import { saving } from '../state/saving.svelte';
  import { workbench } from '../state/workbench.svelte';

  const { home }: { home: Home } = $props();

  const { inputs } = $derived(workbench);
  const name = $derived.by(() => {
    if (home.fileName) return home.fileName.replace(/(\.project)?( ?\(\d+\))?\.earlymark$/i, '$2');
    return inputs.sample ? worded(inputs.sample.name) : say('keeping.newProject');
  });
</script>

<span class="project" title={home.fileName ?? name}>{name}</span>
{#if home.saved?.passphrase}
  <span class="lock" role="img" title={say('keeping.isLocked')} aria-label={say('keeping.isLocked')}>
    <Icon of={Lock} />
  </span>
{/if}
<span class="state" aria-live="polite">
  {#if saving.count}
    <span class="badge" aria-busy="true">{say('keeping.saving')}</span>
  {:else if saving.hasUnsavedWork}
    <span class="badge warning">{say('shell.unsaved')}</span>
  {:else if home.holds(inputs)}
    <span class="badge good">{say(home.saved?.isDownload ? 'keeping.downloaded' : 'shell.saved')}</span>
  {/if}
</span>

<style>
  .project {
    min-width: 2rem;
    max-width: 16rem;
    padding-left: var(--space-3);
    overflow: hidden;
    border-left: 1px solid var(--line-strong);
    color: var(--quiet);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  @media (max-width: 50rem) {
    .project {
      padding-left: 0;
      border-left: 0;
    }
  }

  .lock,
  .state {
    display: flex;
    flex: none;
    color: var(--quiet);
  }
</style>
