<script lang="ts">
  import type { ThisWeek } from '../../results/this-week';
  import { withoutWeek } from '../../results/weeks/forget';
  import { listedIn, type WeekRecord } from '../../results/weeks/memory';
  import { say } from '../../text/say';
  import { listName } from '../../wording/weeks';
  import Disclosure from '../parts/Disclosure.svelte';
  import { workbench } from '../state/workbench.svelte';

  const { list }: { list: ThisWeek } = $props();

  const earlier = $derived(list.place?.earlier ?? []);

  const forget = (record: WeekRecord): void =>
    workbench.change((inputs) => ({ ...inputs, memory: withoutWeek(inputs.memory, record) }));
</script>

{#if earlier.length}
  <Disclosure summary={say('weeks.earlier.summary', { count: earlier.length })}>
    <ul>
      {#each earlier as record, i (record)}
        {const name = $derived(listName({ week: record.week, list: i + 1 }))}
        <li>
          {say('weeks.earlier.line', {
            name,
            by: record.by,
            listed: listedIn(record).size,
            students: record.members.length,
          })}
          <button
            class="link"
            aria-label={say('weeks.earlier.forgetNamed', { name })}
            onclick={() => forget(record)}
          >
            {say('weeks.earlier.forget')}
          </button>
        </li>
      {/each}
    </ul>
  </Disclosure>
{/if}
