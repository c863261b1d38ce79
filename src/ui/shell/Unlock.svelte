<script lang="ts">
  import { say } from '../../text/say';
  import Dialog from '../parts/Dialog.svelte';
  import { unlocking } from '../state/unlocking.svelte';

  const { asked } = $derived(unlocking);
  let box = $state<HTMLInputElement>();
</script>

{#if asked}
  <Dialog
    title={say('keeping.openLocked', { file: asked.file })}
    action={say('keeping.open')}
    onsubmit={() => asked.answer(box!.value)}
    oncancel={() => unlocking.asked?.answer()}
  >
    <label class="field">
      <span>{say('keeping.passphrase')}</span>
      <input bind:this={box} type="password" autocomplete="off" required />
    </label>
    {#if asked.wasWrong}
      <p class="notice error" role="alert">{say('saved.wrongPassphrase', { file: asked.file })}</p>
    {/if}
  </Dialog>
{/if}
