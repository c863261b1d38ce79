<script lang="ts">
  const {
    label,
    primary = false,
    onfiles,
  }: { label: string; primary?: boolean; onfiles(files: File[]): void } = $props();

  let input: HTMLInputElement;

  function take(): void {
    const files = [...input.files!];
    // So that the same file can be chosen again.
    input.value = '';
    if (files.length) onfiles(files);
  }
</script>

<input bind:this={input} type="file" multiple hidden onchange={take} />
<button class={{ primary }} onclick={() => input.click()}>{label}</button>
