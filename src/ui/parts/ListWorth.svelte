<!-- What to expect of the real list, and whether the model is needed for it. -->
<script lang="ts">
  import type { ContactList } from '../../results/lists';
  import { bySigns } from '../../results/reach';
  import type { Study } from '../../study/study';
  import { say } from '../../text/say';
  import { lateSentence } from '../../wording/decision';
  import { expectedCatchSentence, signsSentence } from '../../wording/expected';
  import { Analysis } from '../state/analysis.svelte';
  import { workbench } from '../state/workbench.svelte';

  const { study, list }: { study: Study; list: ContactList } = $props();

  const signs = new Analysis((signal) => bySigns(study, list, signal));
</script>

<p aria-busy={signs.isPending}>
  {study.roster.isOfEnrolments ? say('history.countsEnrolments') : ''}
  {expectedCatchSentence(study, list)}
  {signsSentence(list, signs.current)}
  {lateSentence(study, list)}
  {#if signs.current && signs.current.gain.upper < 0 && list.remedy === 'none' && !list.isBySigns}
    <button class="link" onclick={() => workbench.decide({ bySigns: true })}>{say('reach.useSigns')}</button>
  {/if}
</p>
