<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import Database from '@lucide/svelte/icons/database';
  import FileText from '@lucide/svelte/icons/file-text';
  import Scale from '@lucide/svelte/icons/scale';
  import Send from '@lucide/svelte/icons/send';
  import Sliders from '@lucide/svelte/icons/sliders-horizontal';
  import Target from '@lucide/svelte/icons/target';
  import Users from '@lucide/svelte/icons/users';
  import Waypoints from '@lucide/svelte/icons/waypoints';
  import { say, worded } from '../../text/say';
  import { stepName, type StepId } from '../../text/step-name';
  import Icon from '../parts/Icon.svelte';
  import { workbench } from '../state/workbench.svelte';

  const { offered, current }: { offered: StepId[]; current: StepId } = $props();

  const GROUPS = ['act', 'check', 'explore'] as const;
  const PLACES: Record<StepId, { group: (typeof GROUPS)[number]; icon: LucideIcon }> = {
    data: { group: 'act', icon: Database },
    students: { group: 'act', icon: Users },
    outreach: { group: 'act', icon: Send },
    models: { group: 'check', icon: ChartLine },
    decision: { group: 'check', icon: Target },
    fairness: { group: 'check', icon: Scale },
    report: { group: 'check', icon: FileText },
    variables: { group: 'explore', icon: Sliders },
    patterns: { group: 'explore', icon: Waypoints },
  };
</script>

<nav aria-label={say('shell.steps')}>
  {#each GROUPS as group (group)}
    {const ids = $derived(offered.filter((id) => PLACES[id].group === group))}
    {#if ids.length}<p>{say(`shell.group.${group}`)}</p>{/if}
    {#each ids as id (id)}
      <button
        class="ghost"
        aria-current={id === current ? 'step' : undefined}
        onclick={() => (workbench.step = id)}
      >
        <Icon of={PLACES[id].icon} />{worded(stepName(id))}
      </button>
    {/each}
  {/each}
</nav>

<style>
  nav {
    position: sticky;
    top: 0;
    display: grid;
    flex: none;
    align-self: start;
    gap: 2px;
    min-width: 9rem;
    margin-left: calc(-1 * var(--space-2));
    padding-top: var(--space-1);
  }

  p {
    padding: var(--space-4) var(--space-2) var(--space-1);
    color: var(--quiet);
    font-size: var(--text-xs);
    font-weight: var(--medium);
  }

  button {
    justify-content: start;
  }

  button :global(.icon) {
    color: var(--quiet);
  }

  button[aria-current] {
    border-color: var(--line);
    background: var(--surface);
    box-shadow: var(--shadow);
    color: var(--accent);
    font-weight: var(--bold);
  }

  [aria-current] :global(.icon) {
    color: inherit;
  }

  @media (max-height: 36rem) {
    nav {
      min-width: 0;
    }

    p {
      padding-block: var(--space-2) 0;
    }
  }

  @media (max-width: 50rem) {
    nav {
      position: static;
      display: flex;
      flex-wrap: wrap;
      width: 100%;
      margin: 0;
      padding-top: var(--space-2);
    }

    p {
      display: none;
    }

    button.ghost {
      flex: auto;
      flex-direction: column;
      gap: 0;
      padding-inline: var(--space-1);
      font-size: var(--text-xs);
    }
  }

  @media print {
    nav {
      display: none;
    }
  }
</style>
