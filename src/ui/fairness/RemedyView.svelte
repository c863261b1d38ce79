<script lang="ts">
  import { remedyBlocks } from '../../charts/remedies';
  import { REMEDIES } from '../../decide/settings';
  import { compareRemedies } from '../../results/audits';
  import { protectedOf, type DecisionSettings } from '../../results/decision';
  import type { Study } from '../../study/study';
  import { say } from '../../text/say';
  import { remedyName } from '../../wording/names';
  import { labelled, variableOptions } from '../parts/options';
  import { Analysis } from '../state/analysis.svelte';
  import { workbench } from '../state/workbench.svelte';
  import Blocks from '../parts/Blocks.svelte';
  import Pending from '../parts/Pending.svelte';
  import SelectField from '../parts/SelectField.svelte';

  const { study, settings, worst }: { study: Study; settings: DecisionSettings; worst: string } = $props();

  const equalise = $derived(
    workbench.draft.decision?.equalise || settings.remedy !== 'none' ? (settings.equalise ?? worst) : worst,
  );
  const remedies = new Analysis((signal) => compareRemedies(study, { ...settings, equalise }, signal));
</script>

<div class="row">
  <SelectField
    label={say('stepDecision.makeFairBy')}
    value={equalise}
    options={variableOptions(protectedOf(study))}
    onchange={(name) => workbench.decide({ equalise: name })}
  />
  <SelectField
    label={say('stepDecision.aimAt')}
    value={settings.aim}
    options={labelled({ recall: say('stepDecision.aim.recall'), odds: say('stepDecision.aim.odds') })}
    onchange={(aim) => workbench.decide({ aim })}
  />
  <SelectField
    label={say('stepDecision.theListUses')}
    value={settings.remedy}
    options={REMEDIES.map((value) => ({ value, label: remedyName(value) }))}
    onchange={(remedy) => workbench.decide({ remedy, equalise })}
  />
</div>
<Pending of={remedies} doing={say('stepDecision.fittingRemedies')}>
  {#snippet children(found)}<Blocks blocks={remedyBlocks(found)} />{/snippet}
</Pending>
