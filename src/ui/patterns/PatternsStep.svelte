<script lang="ts">
  import { say } from '../../text/say';
  import Tabs from '../parts/Tabs.svelte';
  import type { StepProps } from '../step-props';
  import ClustersView from './ClustersView.svelte';
  import NetworkView from './NetworkView.svelte';

  const { study, evidence }: StepProps = $props();
</script>

{#if study.roster.activity}
  <Tabs
    label={say('controls.step.patterns')}
    tabs={{ network: say('stepPatterns.network'), clusters: say('stepPatterns.engagementClusters') }}
  >
    {#snippet children(view)}
      {#if view === 'network'}<NetworkView {study} {evidence} />{:else}<ClustersView {study} />{/if}
    {/snippet}
  </Tabs>
{:else}
  <NetworkView {study} {evidence} />
{/if}
