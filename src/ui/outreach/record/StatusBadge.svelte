<script lang="ts">
  import type { Status } from '../../../results/contact-status';
  import { say } from '../../../text/say';

  const { status }: { status: Status } = $props();

  const TONES = { notContacted: 'bare', awaiting: 'accent', due: 'warning', snoozed: '', reached: 'good' };
</script>

<span class={['badge', TONES[status]]}>{say(`contacts.status.${status}`)}</span>

<style>
  .bare {
    background: none;
    font-weight: normal;
  }
</style>
