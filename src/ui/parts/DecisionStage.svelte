<script lang="ts">
  import type { DecisionSettings } from '../../results/decision';
  import { commonestStage } from '../../score/own-stage';
  import type { Study } from '../../study/study';
  import { say } from '../../text/say';
  import { workbench } from '../state/workbench.svelte';
  import { orNone, stageOptions } from './options';
  import SelectField from './SelectField.svelte';

  const { label, study, settings }: { label: string; study: Study; settings: DecisionSettings } = $props();

  const stages = $derived(stageOptions(study.roster.stages));
</script>

<SelectField
  {label}
  value={settings.isAtOwnStages ? undefined : settings.stage}
  options={commonestStage(study.roster) ? orNone(stages, undefined, say('stepHistory.ownStage')) : stages}
  onchange={(stage) => workbench.decide({ stage })}
/>
