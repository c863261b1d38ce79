<!-- What was written about students who are not in the files. Each can be given to one who is. -->
<script lang="ts" generics="Item">
  import { nameOf } from '../../results/listing';
  import type { Roster } from '../../roster/roster';
  import { byName } from '../../text/format';
  import { say } from '../../text/say';
  import { plain } from '../../text/spelling';
  import { privacy } from '../state/privacy.svelte';
  import SelectField from './SelectField.svelte';

  interface Props {
    roster: Roster;
    items: Item[];
    textOf(item: Item): string;
    /** The label of its list of students. */
    labelOf(item: Item): string;
    ongive(item: Item, row: number): void;
  }

  const { roster, items, textOf, labelOf, ongive }: Props = $props();

  const MOST_OFFERED = 300;
  let search = $state('');

  function studentAt(row: number): string {
    const [name, key] = [nameOf({ roster }, row), roster.keys[row]];
    return plain(name) === plain(key) ? name : say('tables.qualified', { label: name, name: key });
  }

  /** Each person once, by their latest row. */
  const people = $derived(
    [...new Map(roster.keys.map((key, row) => [key, row])).values()].map((row) => {
      const label = studentAt(row);
      return { value: row, label, words: plain(label) };
    }),
  );
  const offered = $derived.by(() => {
    const wanted = plain(search);
    const found = people.filter(({ words }) => words.includes(wanted));
    return found.slice(0, MOST_OFFERED).sort((a, b) => byName(a.label, b.label));
  });
</script>

{#if privacy.hidesNames}
  <p class="quiet">{say('stepData.matchesHidden')}</p>
{:else}
  {#if people.length > MOST_OFFERED}
    <label class="field"><span>{say('weeks.stranded.find')}</span><input bind:value={search} /></label>
  {/if}
  {#each items as item (item)}
    <div class="row">
      <p>{textOf(item)}</p>
      <SelectField
        label={labelOf(item)}
        value={undefined}
        options={[{ value: undefined, label: say('stepData.choose') }, ...offered]}
        onchange={(row) => row === undefined || ongive(item, row)}
      />
    </div>
  {/each}
{/if}
