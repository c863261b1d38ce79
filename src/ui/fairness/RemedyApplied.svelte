<script lang="ts">
  import { nameOf } from '../../results/listing';
  import { movedBy, type ContactList } from '../../results/lists';
  import type { Study } from '../../study/study';
  import { say } from '../../text/say';
  import { remedySentence } from '../../wording/remedy';
  import Disclosure from '../parts/Disclosure.svelte';
  import TableView from '../parts/TableView.svelte';
  import { privacy } from '../state/privacy.svelte';

  const { study, list }: { study: Study; list: ContactList } = $props();

  const shownName = (row: number): string =>
    privacy.hidesNames ? say('stepStudents.anonymous', { number: String(row + 1) }) : nameOf(study, row);
  const { on, off } = $derived(movedBy(list));
  const table = $derived({
    title: say('fairness.whoMoved'),
    columns: [
      { key: 'on', label: say('fairness.movedOn') },
      { key: 'off', label: say('fairness.movedOff') },
    ],
    rows: Array.from(on, (row, i) => ({ on: shownName(row), off: shownName(off[i]) })),
  });
</script>

{#if list.remedy !== 'none'}
  <p>{remedySentence(study, list)}</p>
  {#if on.length}<Disclosure summary={table.title}><TableView {table} /></Disclosure>{/if}
{/if}
