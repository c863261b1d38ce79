<script lang="ts">
  import type { Snippet } from 'svelte';
  import { driftBlocks, yearsBlocks } from '../../charts/variables/years';
  import type { RunSpec } from '../../study/fit/spec';
  import type { Study } from '../../study/study';
  import { settledCohorts } from '../../study/variables/final-test';
  import { startingFrom, tryYears } from '../../study/variables/years';
  import { say } from '../../text/say';
  import { optionsOf } from '../parts/options';
  import { workbench } from '../state/workbench.svelte';
  import CheckList from '../parts/CheckList.svelte';
  import Found from '../parts/Found.svelte';
  import NumberField from '../parts/NumberField.svelte';
  import SelectField from '../parts/SelectField.svelte';
  import Terms from '../parts/Terms.svelte';
  import Answered from './Answered.svelte';

  const { study, spec, stageField }: { study: Study; spec: RunSpec; stageField: Snippet } = $props();

  const names = $derived(study.roster.cohorts && settledCohorts(study.roster));
  const leftOut = $derived(spec.variables.leaveOut ?? []);
</script>

{#if names}
  <Answered
    doing={say('stepVariables.backTestingEachCohort')}
    by={(signal) => tryYears(study, spec, signal)}
    show={(found) => yearsBlocks(study, found)}
  >
    {#snippet settings()}
      <div class="row">
        <NumberField
          label={say('stepVariables.latestCohortsToTrainOn')}
          value={spec.variables.window}
          min={1}
          whole
          placeholder={say('stepVariables.all')}
          onchange={(window) => workbench.vary({ window })}
        />
        <NumberField
          label={say('stepVariables.halfLife')}
          value={spec.variables.halfLife}
          min={0.25}
          placeholder={say('stepVariables.never')}
          onchange={(halfLife) => workbench.vary({ halfLife })}
        />
        <SelectField
          label={say('stepVariables.startFrom')}
          value={names.find((name) => !leftOut.includes(name))}
          options={optionsOf(names)}
          onchange={(first) => workbench.vary({ leaveOut: startingFrom(names, leftOut, first!) })}
        />
        {@render stageField()}
      </div>
      <CheckList
        label={say('stepVariables.leaveOutOfTraining')}
        chosen={leftOut}
        options={optionsOf(names)}
        onchange={(leaveOut) => workbench.vary({ leaveOut })}
      />
    {/snippet}
    <Found
      by={(signal) => study.cached('drift', spec, { signal })}
      show={(found) => driftBlocks(study, found)}
    />
    <Terms names={['backTest']} />
  </Answered>
{:else}
  <p class="answer">{say('stepVariables.noCohorts')}</p>
  <p>{say('stepVariables.howToAddCohorts')}</p>
{/if}
