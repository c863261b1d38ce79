<script lang="ts">
  import InputField from './InputField.svelte';

  interface Props {
    label: string;
    value: string | undefined;
    type?: 'text' | 'date';
    placeholder?: string;
    /** Called with none where the box was emptied. */
    onchange(value: string | undefined): void;
  }

  const { label, value, type = 'text', placeholder, onchange }: Props = $props();
</script>

<InputField
  {label}
  {type}
  value={value ?? ''}
  {placeholder}
  min={type === 'date' ? '1990-01-01' : undefined}
  max={type === 'date' ? '2199-12-31' : undefined}
  oncommit={(text) => onchange(text.trim() || undefined)}
/>
