<!-- Up to three figures that stand under a step's answer. -->
<script lang="ts">
  let { figures }: { figures: { value: string; label: string; detail?: string }[] } = $props();
</script>

<dl class="headlines">
  {#each figures.slice(0, 3) as { value, label, detail }, index (index)}
    <div>
      <dt>{label}</dt>
      <dd class="value">{value}</dd>
      {#if detail}<dd class="detail">{detail}</dd>{/if}
    </div>
  {/each}
</dl>

<style>
  .headlines {
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 16rem);
    margin: 0;
  }
  div {
    display: flex;
    flex-direction: column;
    padding: 0 var(--space-4);
    border-left: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  div:first-child {
    padding-left: 0;
    border-left: 0;
  }
  dd {
    margin: 0;
  }
  .value {
    order: -1;
    font-size: var(--text-2xl);
    font-weight: var(--bold);
    line-height: 1.2;
    letter-spacing: -0.02em;
  }
  dt,
  .detail {
    font-size: var(--text-sm);
  }
  .detail {
    color: var(--quiet);
  }
</style>
