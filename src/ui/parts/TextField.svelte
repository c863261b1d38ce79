<script lang="ts">
  interface Props {
    label: string;
    value: string | undefined;
    type?: 'text' | 'date';
    placeholder?: string;
    /** Called with none where the box was emptied. */
    onchange(value: string | undefined): void;
  }

  const { label, value, type = 'text', placeholder, onchange }: Props = $props();

  function commit({ currentTarget: box }: { currentTarget: HTMLInputElement }): void {
    // A date box reports every digit of a year as it is typed.
    if (box.checkValidity()) onchange(box.value.trim() || undefined);
  }
</script>

<label class="field">
  <span>{label}</span>
  <input
    {type}
    {value}
    {placeholder}
    min={type === 'date' ? '1990-01-01' : undefined}
    max={type === 'date' ? '2199-12-31' : undefined}
    onchange={commit}
  />
</label>
