<script lang="ts">
  import { outputs } from '../../export/outputs';
  import { say } from '../../text/say';
  import Pending from '../parts/Pending.svelte';
  import { Analysis } from '../state/analysis.svelte';
  import { currentSources } from '../state/downloads';

  const { id, name }: { id: 'summary' | 'card'; name: string } = $props();

  const html = new Analysis(() => {
    const sources = currentSources();
    return sources.results && outputs[id](sources).then((file) => file.text());
  });
</script>

<Pending of={html} doing={say('stepReport.writing')}>
  {#snippet children(srcdoc)}
    <iframe title={say('stepReport.previewOf', { report: name })} sandbox="allow-same-origin" {srcdoc}
    ></iframe>
  {/snippet}
</Pending>

<style>
  iframe {
    box-sizing: border-box;
    width: 100%;
    height: 36rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
</style>
