<script module lang="ts">
  export const DATE_LIMITS = { min: '1990-01-01', max: '2199-12-31' };
</script>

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
  {...type === 'date' ? DATE_LIMITS : {}}
  oncommit={(text) => onchange(text.trim() || undefined)}
/>
