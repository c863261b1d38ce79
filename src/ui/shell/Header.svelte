<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import Braces from '@lucide/svelte/icons/braces';
  import Download from '@lucide/svelte/icons/download';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import FileText from '@lucide/svelte/icons/file-text';
  import Info from '@lucide/svelte/icons/info';
  import Plus from '@lucide/svelte/icons/plus';
  import Redo from '@lucide/svelte/icons/redo-2';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Sheet from '@lucide/svelte/icons/sheet';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { say } from '../../text/say';
  import Check from '../parts/Check.svelte';
  import FileButton from '../parts/FileButton.svelte';
  import Icon from '../parts/Icon.svelte';
  import Menu from '../parts/Menu.svelte';
  import { downloadOutput } from '../state/downloads';
  import { openFiles } from '../state/open-files';
  import { privacy } from '../state/privacy.svelte';
  import { workbench } from '../state/workbench.svelte';
  import AboutDialog from './AboutDialog.svelte';
  import LanguageSwitch from './LanguageSwitch.svelte';
  import Logo from './Logo.svelte';
  import ProjectName from './ProjectName.svelte';
  import SaveButtons from './SaveButtons.svelte';

  const { hasBegun }: { hasBegun: boolean } = $props();

  const DOWNLOADS = [
    { id: 'week', label: 'shell.downloadWeek', icon: Sheet },
    { id: 'week-csv', label: 'shell.downloadWeekCsv', icon: FileText },
    { id: 'list', label: 'shell.downloadList', icon: FileText },
    { id: 'workbook', label: 'shell.downloadWorkbook', icon: Sheet },
    { id: 'results', label: 'shell.downloadResults', icon: Braces },
  ] as const;

  const { history } = workbench;
  let showsAbout = $state(false);
  const home = $derived(hasBegun ? workbench.inputs.home : undefined);
</script>

{#snippet mover(icon: LucideIcon, label: string, steps: -1 | 1, isPossible: boolean)}
  <button
    class="ghost"
    title={label}
    data-repeats
    disabled={!isPossible}
    onclick={() => workbench.move(steps)}
  >
    <Icon of={icon} /><span class="unseen">{label}</span>
  </button>
{/snippet}

<header>
  <div class="name">
    <Logo />
    <h1 class={{ spare: home }}>{say('shell.name')}</h1>
    {#if home}<ProjectName {home} />{/if}
  </div>
  <LanguageSwitch />
  <Check
    label={say('shell.hideNames')}
    asSwitch
    checked={privacy.hidesNames}
    onchange={(isOn) => (privacy.hidesNames = isOn)}
  />
  {#if hasBegun || history.canUndo || history.canRedo}
    <div class="actions">
      {#if hasBegun}
        <FileButton label={say('shell.addFiles')} icon={Plus} ghost onfiles={openFiles} />
      {/if}
      {@render mover(Undo, say('shell.undo'), -1, history.canUndo)}
      {@render mover(Redo, say('shell.redo'), 1, history.canRedo)}
      {#if home}
        <SaveButtons {home} />
        <Menu>
          {#snippet face()}<Icon of={Download} /><span class="spare">{say('shell.downloads')}</span>{/snippet}
          {#each DOWNLOADS as { id, label, icon } (id)}
            <button disabled={!workbench.isFinished} onclick={() => downloadOutput(id)}>
              <Icon of={icon} />{say(label)}
            </button>
          {/each}
          <p class="quiet">{say(workbench.isFinished ? 'shell.holdRows' : 'shell.downloadLater')}</p>
        </Menu>
      {/if}
      {#if hasBegun}
        <Menu label={say('shell.more')} ghost>
          {#snippet face()}<Icon of={Ellipsis} />{/snippet}
          <button onclick={() => workbench.startAgain()}>
            <Icon of={RotateCcw} />{say('shell.startAgain')}
          </button>
          <button onclick={() => (showsAbout = true)}><Icon of={Info} />{say('shell.aboutTitle')}</button>
        </Menu>
      {/if}
    </div>
  {/if}
</header>
{#if showsAbout}<AboutDialog onclose={() => (showsAbout = false)} />{/if}

<style>
  header,
  .name,
  .actions {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  header {
    min-height: var(--bar);
    padding: var(--space-1) var(--margin);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  .name {
    min-width: 0;
    margin-right: auto;
  }

  header > :global(label) {
    flex: none;
  }

  h1 {
    margin-right: var(--space-1);
    font-size: var(--text-lg);
  }

  .actions {
    flex: none;
    justify-content: end;
    gap: var(--space-1);
    margin-left: var(--space-2);
  }

  @media (max-width: 75rem) {
    header :global(.spare) {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
      white-space: nowrap;
    }
  }

  @media (max-width: 50rem) {
    header {
      gap: var(--space-1);
    }

    .actions {
      margin-left: 0;
    }
  }

  @media (max-width: 44rem) {
    header {
      flex-wrap: wrap;
    }

    .actions {
      flex-wrap: wrap;
      width: 100%;
      margin: 0;
    }
  }

  @media print {
    header {
      display: none;
    }
  }
</style>
