<script lang="ts">
  interface Props {
    label: string;
    checked: boolean;
    /** Drawn as a switch, for a mode of the page rather than a setting of the study. */
    asSwitch?: boolean;
    onchange(isOn: boolean): void;
  }

  const { label, checked, asSwitch = false, onchange }: Props = $props();
</script>

<label class="check">
  <input
    type="checkbox"
    class={{ switch: asSwitch }}
    {checked}
    onchange={({ currentTarget }) => onchange(currentTarget.checked)}
  />
  <span>{label}</span>
</label>
