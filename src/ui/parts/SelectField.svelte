<script lang="ts" generics="Value">
  import { worded } from '../../text/say';

  interface Props {
    label: string;
    value: Value;
    options: { value: Value; label: string }[];
    onchange(value: Value): void;
  }

  const { label, value, options, onchange }: Props = $props();
  const id = $props.id();
</script>

<label class="field">
  <span {id}>{label}</span>
  <select
    aria-labelledby={id}
    value={options.findIndex((option) => option.value === value)}
    onchange={({ currentTarget }) => onchange(options[currentTarget.selectedIndex].value)}
  >
    {#each options as option, i (i)}<option value={i}>{worded(option.label)}</option>{/each}
  </select>
</label>
