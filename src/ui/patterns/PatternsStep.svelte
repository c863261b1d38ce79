<script lang="ts">
  import { say } from '../../text/say';
  import Tabs from '../parts/Tabs.svelte';
  import type { StepProps } from '../step-props';
  import ClustersView from './ClustersView.svelte';
  import NetworkView from './NetworkView.svelte';

  const { study, evidence }: StepProps = $props();
</script>

<Tabs
  label={say('controls.step.patterns')}
  tabs={{
    network: say('stepPatterns.network'),
    links: say('stepPatterns.tab.links'),
    structures: say('stepPatterns.tab.structures'),
    settings: say('stepPatterns.tab.settings'),
    clusters: study.roster.activity && say('stepPatterns.engagementClusters'),
  }}
>
  {#snippet children(view)}
    {#if view === 'clusters'}<ClustersView {study} />{:else}<NetworkView {study} {evidence} {view} />{/if}
  {/snippet}
</Tabs>
