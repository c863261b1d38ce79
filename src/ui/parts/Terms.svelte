<!-- Draws nothing. While it stands, these terms are in the glossary beside the step's name. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { TermName } from '../../text/glossary';
  import { termsInView } from '../state/terms-in-view';

  const { names }: { names: TermName[] } = $props();

  $effect(() => {
    const own = [...names];
    untrack(() => termsInView.add(own));
    return () => termsInView.delete(own);
  });
</script>
