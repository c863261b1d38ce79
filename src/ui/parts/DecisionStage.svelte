<script lang="ts">
  import type { DecisionSettings } from '../../results/decision';
  import { reachOfFiles, runningTermOf, stagesOffered } from '../../roster/reached';
  import { stageName } from '../../roster/stage';
  import { commonestStage } from '../../score/own-stage';
  import { currentStage } from '../../study/plan';
  import type { Study } from '../../study/study';
  import { say } from '../../text/say';
  import { workbench } from '../state/workbench.svelte';
  import { orNone, stageOptions, type Option } from './options';
  import SelectField from './SelectField.svelte';

  const { label, study, settings }: { label: string; study: Study; settings: DecisionSettings } = $props();

  const { roster } = $derived(study);
  const latest = $derived(currentStage(study));
  const hasOneStage = $derived(!!runningTermOf(roster) || !commonestStage(roster));
  const isLatest = $derived(hasOneStage ? settings.stage === latest?.number : settings.isAtOwnStages);

  /** The latest has no number, so that choosing it follows the files from then on. */
  const options: Option<number | undefined>[] = $derived.by(() => {
    const offered = stagesOffered(roster);
    if (!latest) return stageOptions(offered);
    if (!hasOneStage) return orNone(stageOptions(offered), undefined, say('stepHistory.ownStage'));
    const label = say('calendar.latest', { stage: stageName(latest) });
    return [...stageOptions(offered.slice(0, -1)), { value: undefined, label }];
  });

  function choose(stage: number | undefined): void {
    workbench.decide({ stage, chosenAt: stage === undefined ? undefined : reachOfFiles(roster) });
  }
</script>

<SelectField {label} value={isLatest ? undefined : settings.stage} {options} onchange={choose} />
{#if latest && !isLatest}
  <p class="notice warning">
    {say('calendar.lookingBack')}
    <button class="link" onclick={() => choose(undefined)}>{say('calendar.toLatest')}</button>
  </p>
{/if}
