<script lang="ts">
  import type { Profile } from '../../score/profile';
  import { say } from '../../text/say';
  import { itemName, pointsOf } from '../../wording/facts';
  import { decimal } from '../../text/format';

  const { marks }: { marks: Profile['marks'] } = $props();

  type Mark = Profile['marks'][number];

  const FIRST_SHOWN = 8;
  let showsAll = $state(false);
  const shown = $derived(marks.toReversed().slice(0, showsAll ? undefined : FIRST_SHOWN));

  const ownText = ({ own, outOf, state, graded }: Mark): string =>
    state === 'marked' ? pointsOf({ value: own, outOf, grade: graded?.own }) : say(`inbox.work.${state}`);
  const usualText = ({ usual, graded }: Mark): string =>
    Number.isNaN(usual) ? decimal(usual) : pointsOf({ value: usual, grade: graded?.usual });
  const shareOf = (points: number, { outOf, own, usual }: Mark): number =>
    Math.max(0, points / Math.max(outOf ?? 0, own || 0, usual || 0) || 0);
</script>

<table>
  <thead>
    <tr>
      <th scope="col">{say('students.work')}</th>
      <th scope="col" class="number" colspan="2">{say('students.mark')}</th>
      <th scope="col" class="number">{say('inbox.class')}</th>
    </tr>
  </thead>
  <tbody>
    {#each shown as mark, i (i)}
      <tr>
        <th scope="row">{itemName(mark.label)}</th>
        <td class="drawn">
          <div
            class={['scale', { whole: mark.outOf || mark.graded }]}
            style:--own={mark.graded?.ownShare ?? shareOf(mark.own, mark)}
            style:--usual={mark.graded?.usualShare ?? shareOf(mark.usual, mark)}
          >
            <div class="own"></div>
            {#if !Number.isNaN(mark.usual)}<div class="usual"></div>{/if}
          </div>
        </td>
        <td class={['number', mark.state]}>{ownText(mark)}</td>
        <td class="number class">{usualText(mark)}</td>
      </tr>
    {/each}
  </tbody>
</table>
{#if marks.length > FIRST_SHOWN}
  <button class="link" aria-expanded={showsAll} onclick={() => (showsAll = !showsAll)}>
    {showsAll ? say('inbox.latestMarks') : say('inbox.allMarks', { count: marks.length })}
  </button>
{/if}

<style>
  table {
    width: 100%;
  }

  th,
  td {
    padding: var(--space-1) 0 var(--space-1) var(--space-3);
  }

  th:first-child {
    width: 100%;
    padding-left: 0;
    overflow-wrap: anywhere;
  }

  td {
    white-space: nowrap;
  }

  .scale {
    position: relative;
    width: 4rem;
    height: 0.375rem;
    border-radius: 2px;
    print-color-adjust: exact;
  }

  .whole {
    background: var(--sunken);
  }

  .own {
    width: calc(100% * var(--own));
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
  }

  .usual {
    position: absolute;
    inset-block: -3px;
    left: calc(100% * var(--usual) - 1px);
    width: 2px;
    background: var(--edge);
  }

  .missing {
    color: var(--error);
  }

  .class,
  .open,
  .notOwed {
    color: var(--quiet);
  }

  button {
    align-self: start;
  }
</style>
