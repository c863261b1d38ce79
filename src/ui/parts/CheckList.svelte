<script lang="ts" generics="Value">
  import { say, worded } from '../../text/say';

  interface Props {
    label: string;
    chosen: readonly Value[];
    options: { value: Value; label: string; hint?: string }[];
    /** Whether the last one ticked must stay so. */
    required?: boolean;
    /** Called with the values in the order of the options. */
    onchange(chosen: Value[]): void;
  }

  const { label, chosen, options, required = false, onchange }: Props = $props();

  function set(changed: Value, isOn: boolean): void {
    onchange(
      options
        .map(({ value }) => value)
        .filter((value) => (value === changed ? isOn : chosen.includes(value))),
    );
  }
</script>

<fieldset>
  <legend>{label}</legend>
  <div class="options">
    {#each options as { value, label, hint }, i (i)}
      {const checked = $derived(chosen.includes(value))}
      <label class="check" title={hint}>
        <input
          type="checkbox"
          {checked}
          disabled={required && checked && chosen.length === 1}
          onchange={({ currentTarget }) => set(value, currentTarget.checked)}
        />
        {worded(label)}
      </label>
    {:else}
      <p class="quiet">{say('controls.noOptions')}</p>
    {/each}
  </div>
</fieldset>

<style>
  .options {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(13rem, 100%), 1fr));
    gap: var(--space-2) var(--space-3);
    overflow-wrap: anywhere;
  }
</style>
