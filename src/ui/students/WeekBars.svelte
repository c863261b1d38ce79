<script lang="ts">
  import type { Profile } from '../../score/profile';
  import { whole } from '../../text/format';
  import { say } from '../../text/say';

  const { weeks }: { weeks: Profile['weeks'] } = $props();

  const MOST_LABELS = 14;
  const most = $derived(Math.max(1, ...weeks.flatMap(({ own, usual }) => [own || 0, usual || 0])));
  const every = $derived(Math.ceil(weeks.length / MOST_LABELS));

  function textOf({ week, own, usual, isPartial }: Profile['weeks'][number]): string {
    const values = { week, own: Number.isNaN(own) ? say('inbox.unknown') : whole(own), usual: whole(usual) };
    if (!week) return say('inbox.beforeAgainstClass', values);
    return say(isPartial ? 'inbox.weekSoFar' : 'inbox.weekAgainstClass', values);
  }
</script>

<ol>
  {#each weeks as each, i (each.week)}
    {const { week, own, usual, isPartial } = $derived(each)}
    <li title={textOf(each)} style:--own={(own || 0) / most} style:--usual={(usual || 0) / most}>
      <span class="unseen">{textOf(each)}</span>
      <div class={['bars', { partial: isPartial }]} aria-hidden="true">
        <div class="usual"></div>
        <div class="own"></div>
        {#if every === 1}<span class="count">{whole(own)}</span>{/if}
      </div>
      <span class="week" aria-hidden="true">
        {(weeks.length - 1 - i) % every ? '' : week || say('inbox.beforeWeeks')}
      </span>
    </li>
  {/each}
</ol>
{#if weeks.at(-1)?.isPartial}<p class="quiet">
    {say('inbox.partialWeek', { week: weeks.at(-1)!.week })}
  </p>{/if}

<style>
  ol {
    display: flex;
    padding: 0;
    list-style: none;
  }

  li {
    position: relative;
    display: grid;
    flex: 1;
    min-width: 0;
    max-width: 4rem;
    font-size: var(--text-xs);
    font-variant-numeric: tabular-nums;
    line-height: 1.25;
    white-space: nowrap;
  }

  .bars {
    position: relative;
    height: 3.25rem;
    margin-top: var(--space-4);
    border-bottom: 1px solid var(--line-strong);
  }

  .bars > * {
    position: absolute;
    bottom: 0;
  }

  .usual,
  .own {
    border-radius: 2px 2px 0 0;
    print-color-adjust: exact;
  }

  .usual {
    inset-inline: 10%;
    height: calc(100% * var(--usual));
    background: color-mix(in srgb, var(--edge) 30%, transparent);
  }

  .own {
    inset-inline: 32%;
    height: calc(100% * var(--own));
    background: var(--accent);
  }

  .partial div {
    opacity: 0.45;
  }

  .count {
    bottom: calc(100% * var(--own));
    width: 100%;
    text-align: center;
  }

  .week {
    display: flex;
    justify-content: center;
    min-width: 0;
    padding-top: 2px;
    color: var(--quiet);
  }
</style>
