<script lang="ts">
  import Disclosure from '../parts/Disclosure.svelte';

  const licences = (): string => document.getElementById('licences')?.textContent ?? '';
</script>

<Disclosure summary="Version {import.meta.env.VERSION}, and licences">
  <pre>{licences()}</pre>
</Disclosure>

<style>
  pre {
    font-size: 0.8rem;
    white-space: pre-wrap;
  }
</style>
