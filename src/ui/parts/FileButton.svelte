<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import { pickFiles } from '../file-access';
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    icon?: LucideIcon;
    primary?: boolean;
    ghost?: boolean;
    onfiles(files: File[]): void;
  }

  const { label, icon, primary = false, ghost = false, onfiles }: Props = $props();

  let input: HTMLInputElement;

  /** Only a file from the browser's newer dialog can be saved in place. */
  async function choose(): Promise<void> {
    const files = await pickFiles();
    if (!files) input.click();
    else if (files.length) onfiles(files);
  }

  function take(): void {
    const files = [...input.files!];
    // So that the same file can be chosen again.
    input.value = '';
    if (files.length) onfiles(files);
  }
</script>

<input bind:this={input} type="file" multiple hidden onchange={take} />
<button class={{ primary, ghost }} title={icon && label} onclick={choose}>
  {#if icon}<Icon of={icon} />{/if}<span class="spare">{label}</span>
</button>
