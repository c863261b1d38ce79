<script lang="ts">
  import { waitingSentence } from '../../charts/decision';
  import { coverageBlocks, differenceSentences, expectedSentence } from '../../charts/students/overview';
  import { stageWords } from '../../charts/words';
  import { decisionSettings } from '../../study/decision/settings';
  import { differencesOf, expectedOf, listingOf, runsByStage } from '../../study/students/listing';
  import { counted, whole } from '../../text/format';
  import Blocks from '../parts/Blocks.svelte';
  import { stageOptions } from '../parts/options';
  import Pending from '../parts/Pending.svelte';
  import SelectField from '../parts/SelectField.svelte';
  import Tabs from '../parts/Tabs.svelte';
  import Terms from '../parts/Terms.svelte';
  import { Analysis } from '../state/analysis.svelte';
  import { workbench } from '../state/workbench.svelte';
  import type { StepProps } from '../steps';
  import ReasonsView from './ReasonsView.svelte';
  import StudentList from './StudentList.svelte';

  const { study, evidence }: StepProps = $props();

  let tab = $state<string>();
  const settings = $derived(decisionSettings(study, evidence));
  const listing = new Analysis((signal) => listingOf(study, settings, signal));
  const differences = new Analysis((signal) =>
    listing.current?.waiting.length ? differencesOf(study, listing.current, signal) : undefined,
  );
  const runs = new Analysis((signal) =>
    tab === 'Intervals' ? runsByStage(study, settings, signal) : undefined,
  );
  const hasIntervals = $derived(study.roster.outcome.kind === 'mark' && evidence.comparisons.length > 0);
</script>

<Pending of={listing} doing="Drawing up the list">
  {#snippet children(found)}
    <p class="answer">
      {waitingSentence(found) ||
        `Every student here already has an outcome. ${whole(found.sizes.tested)} of the ${counted(found.tested.length, 'tested student')} would have been on the list.`}
      It goes by what was known {found.run.spec.stage.number ? 'at the end of' : ''}
      {stageWords(found.run.spec.stage)}.
    </p>
    <p>{expectedSentence(study, found.run, expectedOf(study, evidence, found.run.spec))}</p>
    <Pending of={differences} doing="Comparing these students with those trained on">
      {#snippet children(shifts)}<p>{differenceSentences(shifts).join(' ')}</p>{/snippet}
    </Pending>
    <section class="card">
      <Tabs
        label="Students"
        names={['List', 'Reasons across students', ...(hasIntervals ? ['Intervals'] : [])]}
        bind:current={tab}
      >
        {#snippet children(name)}
          {#if name === 'List'}
            <StudentList {study} listing={found}>
              <SelectField
                label="As of"
                value={settings.stage}
                options={stageOptions(study.roster.stages)}
                onchange={(stage) => workbench.decide({ stage })}
              />
            </StudentList>
          {:else if name === 'Intervals'}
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
