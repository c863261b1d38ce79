<script lang="ts">
  import type { Snippet } from 'svelte';
  import { FONT, SCHEMES } from '../../charts/chart';
  import { colours } from '../../charts/palette';
  import { layOut } from '../../charts/patterns/graph-layout';
  import { bifText } from '../../export/bif';
  import { printable } from '../../export/printable';
  import { markovBlanket, MISSING } from '../../networks/network';
  import { clamp } from '../../numeric/summary';
  import type { Beliefs, FittedNetwork } from '../../study/jobs/patterns/network';
  import { say } from '../../text/say';
  import { saveFile } from '../save-file';
  import { currentScheme } from '../state/scheme';
  import Check from '../parts/Check.svelte';
  import GraphNode from './GraphNode.svelte';

  interface Props {
    fitted: FittedNetwork;
    beliefs?: Beliefs;
    observed: number[];
    onobserve(variable: number, level: number): void;
    onopen(variable: number): void;
    children: Snippet;
  }

  const { fitted, beliefs, observed, onobserve, onopen, children }: Props = $props();

  const ZOOM = { step: 1.25, least: 0.1, most: 2.5 };
  /** A larger network spreads so far that the outcome's neighbours are out of sight. */
  const MOST_AT_FIRST = 20;
  const LONGEST_PICTURE = 8000;
  const ink = $derived(SCHEMES[currentScheme()]);
  const near = $derived([fitted.outcome, ...markovBlanket(fitted.network.parents, fitted.outcome)]);
  const canNarrow = $derived(
    fitted.nodes.length > MOST_AT_FIRST && near.length > 1 && near.length < fitted.nodes.length,
  );
  let showsAll = $derived(!canNarrow);
  const { width, height, boxes, lines } = $derived(
    layOut(fitted, showsAll ? [...fitted.nodes.keys()] : near),
  );
  let zoom = $state(1);
  let frame: HTMLElement;
  let drawing: SVGSVGElement;

  const zoomTo = (wanted: number): unknown => (zoom = clamp(wanted, ZOOM.least, ZOOM.most));

  function showOutcome(target: HTMLElement): void {
    const box = boxes.find(({ variable }) => variable === fitted.outcome)!;
    target.scrollTo(box.x - target.clientWidth / 2 + 100, box.y + box.height - target.clientHeight + 60);
  }

  function svgText(): string {
    const copy = drawing.cloneNode(true) as SVGSVGElement;
    copy.setAttribute('width', String(width));
    copy.setAttribute('height', String(height));
    return printable(new XMLSerializer().serializeToString(copy));
  }

  async function savePng(): Promise<void> {
    const picture = Object.assign(new Image(), {
      src: `data:image/svg+xml,${encodeURIComponent(svgText())}`,
    });
    await picture.decode();
    const scale = Math.min(2, LONGEST_PICTURE / Math.max(width, height));
    const canvas = new OffscreenCanvas(width * scale, height * scale);
    canvas.getContext('2d')!.drawImage(picture, 0, 0, canvas.width, canvas.height);
    saveFile('network.png', await canvas.convertToBlob());
  }
</script>

<div>
  <button class="link" data-repeats onclick={() => zoomTo(zoom * ZOOM.step)}>
    {say('stepPatterns.zoomIn')}
  </button>
  <button class="link" data-repeats onclick={() => zoomTo(zoom / ZOOM.step)}>
    {say('stepPatterns.zoomOut')}
  </button>
  <button
    class="link"
    onclick={() => zoomTo(Math.min((frame.clientWidth - 2) / width, (0.75 * innerHeight - 4) / height))}
  >
    {say('stepPatterns.fit')}
  </button>
  {@render children()}
  <button class="link" aria-label={say('stepPatterns.pngOfNetwork')} onclick={savePng}>
    {say('controls.png')}
  </button>
  <button
    class="link"
    aria-label={say('stepPatterns.svgOfNetwork')}
    onclick={() => saveFile('network.svg', new Blob([svgText()], { type: 'image/svg+xml' }))}
  >
    {say('controls.svg')}
  </button>
  <button
    class="link"
    aria-label={say('stepPatterns.bifOfNetwork')}
    onclick={() => saveFile('network.bif', new Blob([bifText(fitted)]))}
  >
    {say('stepPatterns.bif')}
  </button>
  {#if canNarrow}<Check
      label={say('stepPatterns.showAll', { count: fitted.nodes.length })}
      checked={showsAll}
      onchange={(isOn) => (showsAll = isOn)}
    />{/if}
  <!-- Dragging pans with a mouse. The keyboard and touch have the browser's own scrolling. -->
  <div
    class="scroll"
    role="group"
    aria-label={say('stepPatterns.theNetwork')}
    bind:this={frame}
    {@attach showOutcome}
    onpointermove={({ buttons, pointerType, movementX, movementY }) =>
      buttons === 1 && pointerType === 'mouse' && frame.scrollBy(-movementX, -movementY)}
  >
    <svg
      bind:this={drawing}
      viewBox="0 0 {width} {height}"
      width={width * zoom}
      height={height * zoom}
      font-family={FONT}
      data-scheme={currentScheme()}
      font-size="12"
    >
      <rect {width} {height} fill={ink.ground} />
      <marker id="head" viewBox="0 0 10 10" refX="10" refY="5" markerWidth="7" markerHeight="7" orient="auto">
        <path d="M0,0L10,5L0,10z" fill={colours.neutral} />
      </marker>
      {#each lines as { path, hasHead }, i (i)}<path
          d={path}
          fill="none"
          stroke={colours.neutral}
          stroke-width="1.4"
          marker-end={hasHead ? 'url(#head)' : undefined}
        />{/each}
      {#each boxes as box (box.variable)}
        {const { variable } = $derived(box)}
        <GraphNode
          node={fitted.nodes[variable]}
          {ink}
          {box}
          now={beliefs?.now[variable]}
          priors={beliefs?.priors[variable]}
          observed={observed[variable]}
          isOutcome={variable === fitted.outcome}
          onpick={(level) => onobserve(variable, observed[variable] === level ? MISSING : level)}
          onopen={() => onopen(variable)}
        />
      {/each}
    </svg>
  </div>
</div>

<style>
  .scroll {
    max-height: 75vh;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    cursor: grab;
    user-select: none;
  }

  svg {
    display: block;
    margin: auto;
  }
</style>
