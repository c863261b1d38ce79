<script lang="ts">
  import { coverageBlocks } from '../../charts/students/overview';
  import { differencesOf } from '../../results/explain';
  import { expectedOf, listingOf, runsByStage } from '../../results/listing';
  import { say } from '../../text/say';
  import { waitingSentence } from '../../wording/decision';
  import { stageValues } from '../../wording/stages';
  import { differenceSentences, expectedSentence } from '../../wording/students';
  import { Analysis } from '../state/analysis.svelte';
  import type { StepProps } from '../step-props';
  import RemedyApplied from '../fairness/RemedyApplied.svelte';
  import CourseWarnings from '../models/CourseWarnings.svelte';
  import Blocks from '../parts/Blocks.svelte';
  import DecisionStage from '../parts/DecisionStage.svelte';
  import ListWorth from '../parts/ListWorth.svelte';
  import Pending from '../parts/Pending.svelte';
  import Tabs from '../parts/Tabs.svelte';
  import Terms from '../parts/Terms.svelte';
  import ReasonsView from './ReasonsView.svelte';
  import Strangers from './Strangers.svelte';
  import TermNotices from './TermNotices.svelte';
  import StudentList from './StudentList.svelte';

  const { study, evidence, decision: settings }: StepProps = $props();

  let tab = $state<'list' | 'reasons' | 'intervals'>();
  const listing = new Analysis((signal) => listingOf(study, settings, signal));
  const differences = new Analysis((signal) =>
    listing.current?.waiting.length ? differencesOf(study, listing.current, signal) : undefined,
  );
  const runs = new Analysis((signal) =>
    tab === 'intervals' ? runsByStage(study, settings, signal) : undefined,
  );
  const hasIntervals = $derived(study.roster.outcome.kind === 'mark' && evidence.comparisons.length > 0);
</script>

<Pending of={listing} doing={say('stepStudents.drawingUpList')}>
  {#snippet children(found)}
    {const { stage } = $derived(found.run.spec)}
    <p class="answer">
      {waitingSentence(found) ||
        say('stepStudents.allSettled', { listed: found.sizes.tested, tested: found.tested.length })}
      {found.runs.length > 1
        ? say('history.eachAtOwnStage')
        : say('stepStudents.knownBy', stageValues(stage))}
    </p>
    <ListWorth {study} list={found} />
    <p>{expectedSentence(study, found.run, expectedOf(study, evidence, found.run.spec))}</p>
    <Pending of={differences} doing={say('stepStudents.comparing')}>
      {#snippet children(shifts)}<p>{differenceSentences(shifts).join(' ')}</p>{/snippet}
    </Pending>
    <CourseWarnings {study} run={found.run} />
    {#if found.waiting.some((row) => study.roster.progress?.isOrderOnly[row])}<p>
        {say('stepHistory.orderOnly')}
      </p>{/if}
    <RemedyApplied {study} list={found} />
    <TermNotices />
    <Strangers />
    <section class="card">
      <Tabs
        label={say('controls.step.students')}
        tabs={{
          list: say('stepStudents.tab.list'),
          reasons: say('stepStudents.tab.reasons'),
          intervals: hasIntervals ? say('stepStudents.tab.intervals') : undefined,
        }}
        bind:current={tab}
      >
        {#snippet children(view)}
          {#if view === 'list'}
            <StudentList {study} listing={found}>
              <DecisionStage label={say('stepStudents.asOf')} {study} {settings} />
            </StudentList>
          {:else if view === 'intervals'}
            <Pending of={runs}>
              {#snippet children(all)}<Blocks blocks={coverageBlocks(study, all, found.run)} />{/snippet}
            </Pending>
            <Terms names={['conformal']} />
          {:else}
            <ReasonsView {study} listing={found} />
          {/if}
        {/snippet}
      </Tabs>
    </section>
  {/snippet}
</Pending>
