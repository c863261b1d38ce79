<script lang="ts">
  import { changesByEntry, type Choice, type Entry } from '../../describe/question';
  import { message } from '../../text/message';
  import { say, worded } from '../../text/say';
  import { workbench } from '../state/workbench.svelte';
  import { LAST_STAGE } from './StageField.svelte';
  import { DATE_LIMITS } from './TextField.svelte';

  const { entry, onanswer }: { entry: Entry; onanswer(choice: Choice): void } = $props();

  const BOXES = {
    date: { type: 'date', ...DATE_LIMITS },
    number: { type: 'number', step: 'any' },
    count: { type: 'number', min: 1, max: LAST_STAGE },
    stage: { type: 'number', min: 0, max: LAST_STAGE },
  };
  let box: HTMLInputElement;

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const value = entry.type === 'date' ? box.value : box.valueAsNumber;
    const label = message('stepData.entered', { entry: entry.label, value: box.value });
    onanswer({ label, changes: changesByEntry(entry, value) });
  }
</script>

<!-- Passing through the box answers nothing: it takes Enter, or the button. -->
<form {onsubmit}>
  <label class="field">
    <span>{worded(entry.label)}</span>
    <input bind:this={box} {...BOXES[entry.type]} value={entry.value} required />
  </label>
  <button aria-label={say('stepData.useEntry', { entry: entry.label })} disabled={!!workbench.source.busy}>
    {say('stepData.use')}
  </button>
</form>

<style>
  form {
    display: flex;
    align-items: end;
    gap: var(--space-1);
  }
</style>
