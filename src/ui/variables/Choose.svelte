<script lang="ts">
  import { flagChanges } from '../../recipe/edit';
  import { coefficientBlocks, selectionBlocks } from '../../charts/variables/choose';
  import type { RunSpec } from '../../study/fit/spec';
  import type { Study } from '../../study/study';
  import { trySelection } from '../../study/variables/trials';
  import { say } from '../../text/say';
  import { SELECTIONS } from '../../variables/settings';
  import { labelled, variableOptions } from '../parts/options';
  import { workbench } from '../state/workbench.svelte';
  import CheckList from '../parts/CheckList.svelte';
  import Disclosure from '../parts/Disclosure.svelte';
  import Found from '../parts/Found.svelte';
  import SelectField from '../parts/SelectField.svelte';
  import Terms from '../parts/Terms.svelte';
  import Lock from './Lock.svelte';
  import { shownStructure } from './shown-levels';

  const { study, spec }: { study: Study; spec: RunSpec } = $props();

  const { recipe, roster } = $derived(study);
  const selection = $derived(spec.variables.selection ?? 'none');
  const ignored = $derived(Object.keys(recipe.columns).filter((name) => recipe.columns[name].ignored));
  const candidates = $derived(
    roster.variables.filter(({ use, name }) => use === 'predictor' || ignored.includes(name)),
  );
</script>

<div class="row">
  <SelectField
    label={say('stepVariables.selection')}
    value={selection}
    options={labelled(SELECTIONS)}
    onchange={(value) => workbench.vary({ selection: value })}
  />
</div>
<Disclosure summary={say('stepVariables.forceVariablesInOrOut')}>
  <CheckList
    label={say('stepVariables.alwaysKeep')}
    chosen={spec.variables.forceIn ?? []}
    options={variableOptions(candidates.filter(({ use }) => use === 'predictor'))}
    onchange={(forceIn) => workbench.vary({ forceIn })}
  />
  <CheckList
    label={say('stepVariables.alwaysLeaveOut')}
    chosen={ignored}
    options={variableOptions(candidates)}
    onchange={(names) => workbench.answer({ changes: flagChanges('ignored', ignored, names) })}
  />
</Disclosure>
{#if selection !== 'none'}<Found
    doing={say('stepVariables.selectingInEachFold')}
    by={(signal) => trySelection(study, spec, signal)}
    show={(found) => selectionBlocks(study, found)}
  />{/if}
<Found
  by={(signal) => study.cached('structure', spec, { signal })}
  show={(found) => coefficientBlocks(study, shownStructure(roster, found))}
/>
<Lock {study} />
<Terms names={['lasso', 'bic', 'oddsRatio', 'pValue']} />
