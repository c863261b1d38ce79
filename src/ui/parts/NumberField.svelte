<script lang="ts">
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

  function commit({ currentTarget: box }: { currentTarget: HTMLInputElement }): void {
    if (box.reportValidity()) onchange(box.value === '' ? undefined : box.valueAsNumber);
  }
</script>

<label class="field">
  <span>{label}</span>
  <input type="number" {value} {min} {max} {placeholder} step={whole ? 1 : 'any'} onchange={commit} />
</label>
