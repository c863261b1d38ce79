<script lang="ts">
  const { label, checked, onchange }: { label: string; checked: boolean; onchange(isOn: boolean): void } =
    $props();
</script>

<label class="check">
  <input type="checkbox" {checked} onchange={({ currentTarget }) => onchange(currentTarget.checked)} />
  <span>{label}</span>
</label>
