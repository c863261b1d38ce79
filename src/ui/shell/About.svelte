<script lang="ts">
  import { say } from '../../text/say';
  import Disclosure from '../parts/Disclosure.svelte';

  const licences = (): string => document.getElementById('licences')?.textContent ?? '';
</script>

<Disclosure summary={say('shell.about', { version: import.meta.env.VERSION })}>
  <p>{say('shell.aboutPolicy')}</p>
  <p>{say('shell.aboutEval')}</p>
  <p>{say('locale.modelWritten')}</p>
  <pre lang="en">{licences()}</pre>
</Disclosure>

<style>
  pre {
    font: var(--text-xs) / 1.5 var(--font-code);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
