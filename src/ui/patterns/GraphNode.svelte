<script lang="ts">
  import { shortBand } from '../../roster/derived';
  import { colours } from '../../charts/palette';
  import { BOX } from '../../charts/patterns/graph-layout';
  import type { Node } from '../../study/jobs/patterns/nodes';
  import { percent } from '../../text/format';
  import { say, worded } from '../../text/say';

  interface Props {
    node: Node;
    box: { x: number; y: number; height: number };
    now?: Float64Array;
    priors?: Float64Array;
    observed: number;
    isOutcome: boolean;
    ink: { ground: string; ink: string; line: string };
    onpick(level: number): void;
    onopen(): void;
  }

  const { node, box, now, priors, observed, isOutcome, ink, onpick, onopen }: Props = $props();

  const label = $derived(worded(node.label));
  const levels = $derived(node.levels.map(worded));

  const BAR = { x: 150, width: 58 };
  const TITLE_LETTERS = 27;
  const cut = (text: string, most: number): string =>
    text.length > most
      ? `${text.slice(0, Math.ceil(most / 2) - 1)}…${text.slice(-Math.floor(most / 2))}`
      : text;

  /** Two lines, because long names often differ only in the middle. */
  const title = $derived.by(() => {
    if (label.length <= TITLE_LETTERS) return [label];
    const end = label.lastIndexOf(' ', TITLE_LETTERS) + 1 || TITLE_LETTERS;
    return [label.slice(0, end), cut(label.slice(end), TITLE_LETTERS)];
  });

  const shown = (level: string): string => cut(shortBand(level), 15);

  const pressing =
    (act: () => void) =>
    (event: KeyboardEvent): void => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      act();
    };
</script>

<!-- Colours are attributes, not styles, so that a saved picture keeps them. -->
<g transform="translate({box.x},{box.y})" role="group" aria-label={label} fill={ink.ink}>
  <title>{label}: {levels.join('; ')}</title>
  <rect
    width={BOX.width}
    height={box.height}
    rx="5"
    fill={ink.ground}
    stroke={isOutcome ? colours.contrast : colours.neutral}
    stroke-width={isOutcome ? 3 : 1}
  />
  <g
    role="button"
    tabindex="0"
    aria-label={say('stepPatterns.probabilityTable', { name: title.join('') })}
    onclick={onopen}
    onkeydown={pressing(onopen)}
  >
    <rect width={BOX.width} height={BOX.title} fill-opacity="0" />
    {#each title as line, i (i)}<text x="8" y={31 - 7 * title.length + 14 * i} font-weight="600">
        {line}
      </text>{/each}
  </g>
  {#each levels as level, k (k)}
    <g
      transform="translate(0,{BOX.title + k * BOX.row})"
      role="button"
      tabindex="0"
      aria-pressed={observed === k}
      aria-label="{label}: {shown(level)} {percent(now?.[k] ?? NaN)}"
      onclick={() => onpick(k)}
      onkeydown={pressing(() => onpick(k))}
    >
      <rect
        x="2"
        width={BOX.width - 4}
        height={BOX.row}
        fill={ink.line}
        fill-opacity={observed === k ? 1 : 0}
      />
      <text x="8" y="16" font-weight={observed === k ? 700 : 400}>
        {shown(level)} <tspan x={BAR.x - 4} text-anchor="end">{percent(now?.[k] ?? NaN)}</tspan>
      </text>
      <rect
        x={BAR.x}
        y="6"
        width={BAR.width * (now?.[k] ?? 0)}
        height="12"
        fill={observed === k ? colours.contrast : colours.accent}
      />
      <rect x={BAR.x + BAR.width * (priors?.[k] ?? 0)} y="3" width="1.5" height="18" />
    </g>
  {/each}
</g>

<style>
  [role='button'] {
    cursor: pointer;
  }
</style>
