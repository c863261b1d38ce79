<script lang="ts">
  import { driftBlocks, yearsBlocks } from '../../charts/variables/years';
  import type { RunSpec } from '../../study/fit/fit';
  import type { Study } from '../../study/runner';
  import { tryYears } from '../../study/variables/years';
  import CheckList from '../parts/CheckList.svelte';
  import Found from '../parts/Found.svelte';
  import NumberField from '../parts/NumberField.svelte';
  import { optionsOf, orNone } from '../parts/options';
  import SelectField from '../parts/SelectField.svelte';
  import Terms from '../parts/Terms.svelte';
  import { workbench } from '../state/workbench.svelte';

  const { study, spec }: { study: Study; spec: RunSpec } = $props();

  const names = $derived(study.roster.cohorts?.names);
  const leftOut = $derived(spec.variables.leaveOut ?? []);
</script>

{#if names}
  <div class="row">
    <NumberField
      label="Latest cohorts to train on"
      value={spec.variables.window}
      min={1}
      whole
      placeholder="all"
      onchange={(window) => workbench.vary({ window })}
    />
    <NumberField
      label="Weight halves every … cohorts"
      value={spec.variables.halfLife}
      min={0.25}
      placeholder="never"
      onchange={(halfLife) => workbench.vary({ halfLife })}
    />
    <SelectField
      label="Start from"
      value={names.find((name) => !leftOut.includes(name))}
      options={orNone(optionsOf(names), undefined, 'The first')}
      onchange={(first) => workbench.vary({ leaveOut: names.slice(0, Math.max(0, names.indexOf(first!))) })}
    />
    <CheckList
      label="Leave out of training"
      chosen={leftOut}
      options={optionsOf(names)}
      onchange={(leaveOut) => workbench.vary({ leaveOut })}
    />
  </div>
  <Found
    doing="Back-testing each cohort"
    by={(signal) => tryYears(study, spec, signal)}
    show={(found) => yearsBlocks(study, found)}
  />
  <Found
    by={(signal) => study.cached('drift', spec, { signal })}
    show={(found) => driftBlocks(study, found)}
  />
  <Terms names={['backTest']} />
{:else}
  <p>
    No column says which cohort each student is in. If one does, choose it under Data → Expert settings → Test
    on later cohorts, or add another finished term.
  </p>
{/if}
