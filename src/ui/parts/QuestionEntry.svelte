<script lang="ts">
  import { changesByEntry, type Choice, type Entry } from '../../describe/question';
  import { message } from '../../text/message';
  import { say, worded } from '../../text/say';
  import { asTyped, typedNumber } from '../../text/typed-numbers';
  import { workbench } from '../state/workbench.svelte';
  import { numberFault } from './number-fault';
  import { LAST_STAGE } from './StageField.svelte';
  import { DATE_LIMITS } from './TextField.svelte';

  const { entry, onanswer }: { entry: Entry; onanswer(choice: Choice): void } = $props();

  const BOXES = {
    date: { type: 'date', ...DATE_LIMITS },
    number: { type: 'text', class: 'number' },
    count: { type: 'number', min: 1, max: LAST_STAGE },
    stage: { type: 'number', min: 0, max: LAST_STAGE },
  };
  let box: HTMLInputElement;

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const value = entry.type === 'date' ? box.value : typedNumber(box.value);
    const label = message('stepData.entered', { entry: entry.label, value: box.value });
    onanswer({ label, changes: changesByEntry(entry, value) });
  }
</script>

<!-- Passing through the box answers nothing: it takes Enter, or the button. -->
<form {onsubmit}>
  <label class="field">
    <span>{worded(entry.label)}</span>
    <input
      bind:this={box}
      {...BOXES[entry.type]}
      value={typeof entry.value === 'number' ? asTyped(entry.value) : entry.value}
      required
      oninput={() => entry.type === 'number' && box.setCustomValidity(numberFault(box.value))}
    />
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
