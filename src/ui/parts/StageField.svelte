<script module lang="ts">
  /** Ten years of weeks. */
  export const LAST_STAGE = 520;
</script>

<script lang="ts">
  import NumberField from './NumberField.svelte';

  interface Props {
    label: string;
    /** Infinity, for what has no stage yet, leaves the box empty. */
    value?: number;
    min?: number;
    onchange(stage: number | undefined): void;
  }

  const { label, value, min = 0, onchange }: Props = $props();
</script>

<NumberField {label} value={value === Infinity ? null : value} {min} max={LAST_STAGE} whole {onchange} />
