<script lang="ts">
  import Tabs from '../parts/Tabs.svelte';
  import type { StepProps } from '../steps';
  import ClustersView from './ClustersView.svelte';
  import NetworkView from './NetworkView.svelte';

  const { study, evidence }: StepProps = $props();
</script>

{#if study.roster.activity}
  <Tabs label="Patterns" names={['Network', 'Engagement clusters']}>
    {#snippet children(name)}
      {#if name === 'Network'}<NetworkView {study} {evidence} />{:else}<ClustersView {study} />{/if}
    {/snippet}
  </Tabs>
{:else}
  <NetworkView {study} {evidence} />
{/if}
