<script lang="ts">
  import { isRunning } from '../../roster/settings';
  import { say } from '../../text/say';
  import { workbench } from '../state/workbench.svelte';

  const { terms } = $derived(workbench.draft);

  /** Left unsaid and not set to finished, so that exports that still look unfinished are asked about. */
  const finish = (): void => workbench.set(['terms', terms.length - 1, 'asOf'], undefined);
</script>

{#if isRunning(terms.at(-1))}
  <section class="card">
    <h3>{say('weeks.end.title')}</h3>
    <p>{say('weeks.end.about')}</p>
    <div class="row">
      <button disabled={!!workbench.source.busy} onclick={finish}>{say('weeks.end.finish')}</button>
    </div>
  </section>
{/if}
