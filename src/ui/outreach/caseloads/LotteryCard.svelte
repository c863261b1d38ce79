<script lang="ts">
  import { LOTTERY_LIMITS, USUAL_LOTTERY, type LotterySettings } from '../../../decide/settings';
  import { clamp } from '../../../numeric/summary';
  import { expectedAtRisk, lotterySize } from '../../../results/places/counts';
  import type { ThisWeek } from '../../../results/this-week';
  import { say } from '../../../text/say';
  import { lotSentence } from '../../../wording/caseloads';
  import NumberField from '../../parts/NumberField.svelte';
  import { workbench } from '../../state/workbench.svelte';

  const { list }: { list: ThisWeek } = $props();

  /** They are set before the draw is made, and so with no sight of it. */
  let proposed = $state.raw<LotterySettings>(USUAL_LOTTERY);

  const inForce = $derived(list.study.recipe.decision.lottery);
  const lottery = $derived(inForce ?? proposed);
  const { places, sure, end } = $derived(lotterySize(list.order, lottery));
  const canDraw = $derived.by(() => {
    const widest = lotterySize(list.order, { ...USUAL_LOTTERY, sure: LOTTERY_LIMITS.leastSure });
    return widest.sure < widest.places;
  });
  const needy = $derived(Math.round(expectedAtRisk(list, list.rows)));

  function set(key: keyof LotterySettings, count: number | undefined): void {
    const [least, most] = key === 'sure' ? [LOTTERY_LIMITS.leastSure, 1] : [1, LOTTERY_LIMITS.mostReach];
    const share = count === undefined ? USUAL_LOTTERY[key] : Number((count / places).toPrecision(6));
    proposed = { ...lottery, [key]: clamp(share, least, most) };
    if (inForce) workbench.decide({ lottery: proposed });
  }
</script>

<section class="card">
  <h3>{say('caseloads.lottery.title')}</h3>
  {#if lotSentence(list)}
    <p>{lotSentence(list)} {say('caseloads.lottery.kept')}</p>
  {:else}
    <p>{say('caseloads.lottery.about')} {needy ? say('caseloads.lottery.need', { needy, places }) : ''}</p>
  {/if}
  <div class="row">
    {#if canDraw}
      <NumberField
        label={say('caseloads.lottery.sure')}
        value={sure}
        min={Math.max(1, Math.round(LOTTERY_LIMITS.leastSure * places))}
        max={places}
        whole
        onchange={(count) => set('sure', count)}
      />
      <NumberField
        label={say('caseloads.lottery.reach')}
        value={end}
        min={places}
        max={LOTTERY_LIMITS.mostReach * places}
        whole
        onchange={(count) => set('reach', count)}
      />
    {/if}
    {#if inForce || canDraw}
      <button
        disabled={!inForce && sure === places}
        onclick={() => workbench.decide({ lottery: inForce ? undefined : proposed })}
      >
        {say(inForce ? 'caseloads.lottery.stop' : 'caseloads.lottery.draw')}
      </button>
    {/if}
  </div>
  <p class="quiet">
    {#if !canDraw}
      {say('caseloads.lottery.nothingToDraw')}
    {:else if !inForce && sure < places}
      {say('caseloads.lottery.offer', { open: places - sure, pool: end - sure })}
    {/if}
    {#if list.lottery}
      {#if !inForce}{say('caseloads.lottery.stopped')}{/if}
      {say('caseloads.lottery.seed', { seed: String(list.lottery.seed) })}
      {#if list.lottery.redrawn}{say('caseloads.lottery.redrawn', { count: list.lottery.redrawn })}{/if}
      {#if list.allotment?.lottery?.draws.length}{say('caseloads.lottery.open')}{/if}
    {/if}
  </p>
</section>
