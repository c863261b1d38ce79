<!-- What one side says of a contact. -->
<script lang="ts">
  import type { ContactDetails } from '../../../results/weeks/contact';
  import { say } from '../../../text/say';
  import { dayName, entryParts } from '../../../wording/contacts';

  const { details }: { details: ContactDetails } = $props();

  const parts = $derived([details.date && dayName(details.date), ...entryParts(details, false)]);
</script>

<p>
  {parts.filter(Boolean).join(' · ')}
  {#if details.isWithdrawn}<span class="badge">{say('contacts.withdrawn')}</span>{/if}
</p>
{#if details.text}<p class="text">{details.text}</p>{/if}

<style>
  .text {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
