<script lang="ts">
  import { workbench } from '../state/workbench.svelte';

  const { source } = workbench;
  const isSettled = $derived(!source.busy);
  const problem = $derived(
    isSettled && workbench.inputs.files.length ? source.failure || workbench.data?.problem : '',
  );
  const isStopped = $derived(isSettled && !workbench.study);
  const stopping = $derived(workbench.refusals.filter(({ stops }) => stops || isStopped));
  const errors = $derived(
    [...stopping.map(({ message }) => message), problem, workbench.run?.failure].filter(Boolean),
  );
</script>

{#if errors.length}
  <div class="notice error stack" role="alert">
    {#each errors as error, i (i)}<p>{error}</p>{/each}
    {#if source.failure}<button onclick={() => workbench.refresh()}>Read the files again</button>{/if}
  </div>
{/if}
{#each workbench.refusals.filter((each) => !stopping.includes(each)) as { message }, i (i)}
  <p class="notice warning" role="status">{message}</p>
{/each}
