<script lang="ts">
  import { say } from '../../text/say';
  import Dialog from '../parts/Dialog.svelte';
  import About from './About.svelte';

  const { onclose }: { onclose(): void } = $props();
</script>

<Dialog
  title={say('shell.aboutTitle')}
  action={say('shell.close')}
  onsubmit={onclose}
  oncancel={onclose}
  tells
>
  <p>{say('shell.staysHere')}</p>
  <About />
</Dialog>
