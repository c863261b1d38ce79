<script lang="ts">
  import { withoutWeek } from '../../results/weeks/forget';
  import { listedIn, type Timing, type WeekRecord } from '../../results/weeks/memory';
  import { nameOfList, startOf } from '../../results/weeks/timing';
  import { say } from '../../text/say';
  import { datedListName } from '../../wording/weeks';
  import { workbench } from '../state/workbench.svelte';

  const { earlier, now }: { earlier: WeekRecord[]; now: Timing } = $props();

  const forget = (record: WeekRecord): void =>
    workbench.change((inputs) => ({ ...inputs, memory: withoutWeek(inputs.memory, record) }));
</script>

<section class="card">
  <h3>{say('weeks.earlier.title')}</h3>
  {#if earlier.length}
    <ul>
      {#each earlier as record, i (record)}
        {const name = $derived(datedListName(nameOfList(startOf(now), record, i)))}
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
  {:else}<p>{say('weeks.earlier.none')}</p>{/if}
</section>
