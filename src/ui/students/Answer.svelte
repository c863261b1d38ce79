<script lang="ts">
  import type { ThisWeek } from '../../results/this-week';
  import { say } from '../../text/say';
  import { lotSentence, passedOverSentence } from '../../wording/caseloads';
  import { expectedCatchSentence } from '../../wording/expected';
  import { paragraph } from '../../wording/figures';
  import { outcomeWords } from '../../wording/names';
  import { stageValues } from '../../wording/stages';
  import { changeSentence } from '../../wording/weeks';
  import BySigns from './BySigns.svelte';

  const { list }: { list: ThisWeek } = $props();

  const { study, listing, signs, rows, flagged, picks, week, changes } = $derived(list);
  const listed = $derived(flagged.reduce((count, flag) => count + flag, 0));
  const headline = $derived.by(() => {
    const students = rows.length;
    if (!list.isCurrent) {
      const caught = rows.filter((row) => flagged[row] && listing!.atRisk[row]).length;
      return say('stepStudents.wouldHaveListed', { students, listed, caught, outcome: outcomeWords(study) });
    }
    if (listing) return say('decision.waiting', { students, flagged: listed });
    if (week && !changes) return say('stepStudents.listedInWeek', { students, listed, week });
    return say('stepStudents.listed', { students, listed });
  });
  const byRules = $derived(list.byRuleAlone?.filter((row) => flagged[row]).length ?? 0);
  /** The expected catch is of the order's own list. */
  const isChanged = $derived(
    byRules > 0 || [...picks.keys()].some((row) => flagged[row] !== list.order.flagged[row]),
  );
  const places = $derived(list.isCurrent ? paragraph(lotSentence(list), passedOverSentence(list)) : '');
</script>

<div>
  <p class="answer">
    {headline}
    {byRules ? say('rules.added', { count: byRules }) : ''}
    {changeSentence(list)}
  </p>
  {#if places}<p>{places}</p>{/if}
  {#if signs && !study.recipe.isBySigns}<p class="quiet">{say('signs.inPlaceOfModel')}</p>{/if}
  {#if signs}<BySigns {signs} />{/if}
  {#if listing}
    <p class="quiet">
      {#if !list.isCurrent}{say('stepStudents.allSettled')}{/if}
      {listing.runs.length > 1
        ? say('history.eachAtOwnStage')
        : say('stepStudents.knownBy', stageValues(list.stage))}
      {#if study.roster.isOfEnrolments}{say('history.countsEnrolments')}{/if}
      {#if !isChanged}{expectedCatchSentence(study, listing)}{/if}
    </p>
  {/if}
</div>

<style>
  div :global(p) {
    max-width: none;
  }
</style>
