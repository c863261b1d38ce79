<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { say } from '../../text/say';
  import { workbench } from '../state/workbench.svelte';

  interface Props extends Pick<HTMLInputAttributes, 'type' | 'min' | 'max' | 'placeholder'> {
    label: string;
    /** The value in force. The box goes back to it after an entry that does not change it. */
    value: string;
    /** Why an entry cannot be taken, if it cannot. */
    faultIn?(text: string): string;
    /** For a number: what the up and down arrows make of an entry. */
    stepped?(text: string, by: number): string;
    /** Called once for each finished entry that is valid. */
    oncommit(text: string): void;
  }

  const { label, value, type, min, max, placeholder, faultIn, stepped, oncommit }: Props = $props();

  const CALENDAR_KEYS = [' ', 'Enter', 'F4'];
  let box: HTMLInputElement;
  let isTyping = false;
  let holdsDate = false;
  let awaitsValue = $state(false);
  let refused = $state.raw<{ text: string; isValid: boolean }>();

  // The browser's own complaint would be in the browser's language.
  const faultOf = ({ text, isValid }: NonNullable<typeof refused>): string =>
    isValid ? (faultIn?.(text) ?? '') : say('locale.notDate');
  const complaint = $derived(refused && faultOf(refused));

  // An entry may pass through the data worker, and until it has, the value is still the old one.
  $effect(() => {
    if (!awaitsValue || workbench.source.busy) return;
    box.value = value;
    awaitsValue = false;
  });

  function commit(): void {
    holdsDate = false;
    const entry = { text: box.value, isValid: box.validity.valid };
    refused = faultOf(entry) ? entry : undefined;
    if (!refused) oncommit(box.value);
    awaitsValue = true;
  }

  function onchange(): void {
    // A date box reports each part as it is typed. A pick from its calendar is whole.
    if (type === 'date' && isTyping) holdsDate = true;
    else commit();
  }

  /** A box that was empty reports no change while it holds what it cannot read. */
  function finish(): void {
    if (holdsDate || box.validity.badInput) commit();
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, altKey } = event;
    if (stepped && (key === 'ArrowUp' || key === 'ArrowDown')) {
      event.preventDefault();
      box.value = stepped(box.value, key === 'ArrowUp' ? 1 : -1);
      commit();
    }
    isTyping = !altKey && !CALENDAR_KEYS.includes(key);
    if (key === 'Enter') finish();
  }

  function onblur(): void {
    isTyping = false;
    // A box that is taken away also loses the focus.
    if (box) finish();
  }
</script>

<label class="field">
  <span>{label}</span>
  <input
    bind:this={box}
    {type}
    class={{ number: stepped }}
    {value}
    {min}
    {max}
    {placeholder}
    {onchange}
    {onkeydown}
    {onblur}
    oninput={() => (awaitsValue = false)}
    onpointerdown={() => (isTyping = false)}
  />
</label>
{#if complaint}<p class="quiet" role="status">{say('controls.notTaken')} {complaint}</p>{/if}
