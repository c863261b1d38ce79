<script lang="ts">
  import InputField from './InputField.svelte';

  interface Props {
    label: string;
    value: number | null | undefined;
    min?: number;
    max?: number;
    whole?: boolean;
    /** What an empty box means, such as "automatic". */
    placeholder?: string;
    /** Called only with a value in range, or with none where the box was emptied. */
    onchange(value: number | undefined): void;
  }

  const { label, value, min, max, whole = false, placeholder, onchange }: Props = $props();
</script>

<InputField
  {label}
  type="number"
  value={String(value ?? '')}
  {min}
  {max}
  {placeholder}
  step={whole ? 1 : 'any'}
  oncommit={(text) => onchange(text === '' ? undefined : Number(text))}
/>
