<script lang="ts">
  import { say, worded } from '../../text/say';
  import { discreet } from '../state/privacy.svelte';
  import { workbench } from '../state/workbench.svelte';

  const answer = $derived(workbench.data?.terms.findLast(({ finish }) => finish)?.finish);

  const finish = (): void => workbench.answer(answer!);
</script>

{#if answer}
  <section class="card">
    <h3>{say('weeks.end.title')}</h3>
    <p>{say('weeks.end.about')}</p>
    {#if answer.against.length}
      <p class="notice warning">
        {say('weeks.end.seemsRunning')}
        {answer.against.map((sign) => worded(discreet(sign))).join(' ')}
      </p>
    {/if}
    <div class="row">
      <button disabled={!!workbench.source.busy} onclick={finish}>{say('weeks.end.finish')}</button>
    </div>
  </section>
{/if}
