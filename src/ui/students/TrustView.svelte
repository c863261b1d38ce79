<script lang="ts">
  import { bandBlocks } from '../../charts/students/bands';
  import { expectedOf, type Listing } from '../../results/listing';
  import type { Results } from '../../results/results';
  import { checkOf } from '../../results/risk-check';
  import { say } from '../../text/say';
  import { checkAnswer } from '../../wording/risks';
  import { differenceSentences, expectedSentence } from '../../wording/students';
  import RemedyApplied from '../fairness/RemedyApplied.svelte';
  import CourseWarnings from '../models/CourseWarnings.svelte';
  import Blocks from '../parts/Blocks.svelte';
  import ListWorth from '../parts/ListWorth.svelte';
  import Pending from '../parts/Pending.svelte';
  import type { ModelDoubts } from './doubts.svelte';

  const { results, listing, doubts }: { results: Results; listing: Listing; doubts: ModelDoubts } = $props();

  const { study, evidence } = $derived(results);
  const check = $derived(checkOf(study, listing));
</script>

<ListWorth {study} list={listing} />
<p>{expectedSentence(study, listing.run, expectedOf(study, evidence, listing.run.spec), listing)}</p>
{#if listing.waiting.length}
  <Pending of={doubts.differences} doing={say('stepStudents.comparing')}>
    {#snippet children(shifts)}<p>{differenceSentences(shifts).join(' ')}</p>{/snippet}
  </Pending>
{/if}
<CourseWarnings {study} run={listing.run} />
<RemedyApplied {study} list={listing} />
<h3>{say('risks.section')}</h3>
<p>{checkAnswer(check)}</p>
{#if check.bands.length > 1}<Blocks blocks={bandBlocks(check)} />{/if}
