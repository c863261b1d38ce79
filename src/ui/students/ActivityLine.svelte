<!-- A student's latest full weeks, over the class's in grey. A week that has only begun would look like a fall. -->
<script lang="ts">
  import type { Profile } from '../../score/profile';
  import { whole } from '../../text/format';
  import { say } from '../../text/say';

  const { profile }: { profile: Profile } = $props();

  const [WIDTH, HEIGHT, INSET] = [72, 24, 3];
  const MOST_WEEKS = 12;
  const weeks = $derived(
    profile.weeks.filter(({ week, isPartial }) => week > 0 && !isPartial).slice(-MOST_WEEKS),
  );
  const most = $derived(Math.max(1, ...weeks.flatMap(({ own, usual }) => [own || 0, usual || 0])));
  const own = $derived(pointsOf(weeks.map((week) => week.own)));
  const usual = $derived(pointsOf(weeks.map((week) => week.usual)));
  const label = $derived(
    say('inbox.eventsByWeek', { counts: { items: weeks.map((week) => whole(week.own)) } }),
  );

  function pointsOf(counts: number[]): number[][] {
    const step = (WIDTH - 2 * INSET) / Math.max(1, counts.length - 1);
    const yOf = (count: number): number => HEIGHT - INSET - ((HEIGHT - 2 * INSET) * count) / most;
    return counts.map((count, i) => [INSET + i * step, yOf(count)]).filter(([, y]) => !Number.isNaN(y));
  }
</script>

{#if profile.isActivityUnknown}
  <span>{say('inbox.unknown')}</span>
{:else if own.length}
  {const floor = $derived([usual.at(-1), usual[0]].map((point) => [point?.[0] ?? 0, HEIGHT - INSET]))}
  <svg width={WIDTH} height={HEIGHT} role="img" aria-label={label}>
    <polygon points={[...usual, ...floor].join(' ')} />
    <polyline points={own.join(' ')} />
    <circle cx={own.at(-1)![0]} cy={own.at(-1)![1]} r="2" />
  </svg>
{/if}

<style>
  svg {
    display: block;
  }

  polygon {
    fill: var(--edge);
    opacity: 0.25;
  }

  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-linejoin: round;
    stroke-width: 1.5;
  }

  circle {
    fill: var(--accent);
  }

  span {
    color: var(--quiet);
  }
</style>
