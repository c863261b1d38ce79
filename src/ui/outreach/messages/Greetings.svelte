<!-- Asks once how to greet those whose first name the files do not prove, and keeps the answer open to change. -->
<script lang="ts">
  import { GREETINGS, type Greeting } from '../../../outreach/messages/kept';
  import { firstNameOf, fullNameOf } from '../../../outreach/messages/names';
  import type { Roster } from '../../../roster/roster';
  import { say } from '../../../text/say';
  import type { Letter } from '../../../wording/messages/letters';
  import Check from '../../parts/Check.svelte';
  import Disclosure from '../../parts/Disclosure.svelte';
  import SelectField from '../../parts/SelectField.svelte';
  import { keptMessages, setMessages } from './state.svelte';

  const { roster, letters }: { roster: Roster; letters: Letter[] } = $props();

  const { greeting, needsNoAddress } = $derived(keptMessages());
  const unnamed = $derived(letters.filter(({ firstName, isLeftOut }) => !firstName && !isLeftOut));
  const example = $derived(
    unnamed.find(({ recipient }) => firstNameOf(roster, recipient.row, 'whole'))?.recipient.row,
  );

  function labelOf(choice: Greeting): string | undefined {
    const label = say(`messages.greeting.${choice}`);
    if (choice === 'none') return label;
    const first = example === undefined ? '' : firstNameOf(roster, example, choice);
    return (
      first && say('messages.greeting.example', { choice: label, first, name: fullNameOf(roster, example!) })
    );
  }
</script>

{#if !greeting && unnamed.length}
  <div class="notice stack">
    <p>{say('messages.greeting.ask', { count: unnamed.length })}</p>
    <div class="row">
      {#each GREETINGS.filter(labelOf) as choice (choice)}
        <button onclick={() => setMessages({ greeting: choice })}>{labelOf(choice)}</button>
      {/each}
    </div>
  </div>
{/if}
{#if greeting || needsNoAddress}
  <Disclosure summary={say('messages.options')}>
    <div class="row">
      <SelectField
        label={say('messages.greeting.label')}
        value={greeting}
        options={[undefined, ...GREETINGS].map((value) => ({
          value,
          label: say(`messages.greeting.${value ?? 'unanswered'}`),
        }))}
        onchange={(choice) => setMessages({ greeting: choice })}
      />
      <Check
        label={say('messages.needsNoAddress')}
        checked={!!needsNoAddress}
        onchange={(isOn) => setMessages({ needsNoAddress: isOn })}
      />
    </div>
  </Disclosure>
{/if}
