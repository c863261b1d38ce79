<script lang="ts">
  import { gainSentence } from '../../charts/variables/choose';
  import { overlapBlocks, protectedChart, relationChart, screenTable } from '../../charts/variables/look';
  import { named } from '../../roster/columns';
  import type { RunSpec } from '../../study/fit/fit';
  import type { Study } from '../../study/runner';
  import { isOffered, type Shape } from '../../study/variables/look';
  import { trySeparate } from '../../study/variables/trials';
  import Disclosure from '../parts/Disclosure.svelte';
  import Found from '../parts/Found.svelte';
  import { labelled, orNone, variableOptions } from '../parts/options';
  import SelectField from '../parts/SelectField.svelte';
  import Terms from '../parts/Terms.svelte';

  const { study, spec }: { study: Study; spec: RunSpec } = $props();

  const MOST_SPLITS = 12;
  const offered = $derived(study.roster.variables.filter(isOffered));
  const splitters = $derived(
    study.roster.variables.filter(
      ({ levels, isProtected }) => isProtected || (levels && levels.length <= MOST_SPLITS),
    ),
  );
  let chosen = $state<string>();
  let shape = $state<Shape>('smooth');
  let splitBy = $state<string>();
  let apartBy = $state<string>();
  const variable = $derived(named(offered, chosen ?? '') ?? offered[0]);
</script>

{#if variable}
  <div class="row">
    <SelectField
      label="Plot"
      value={variable.name}
      options={variableOptions(offered)}
      onchange={(name) => (chosen = name)}
    />
    {#if !variable.levels}<SelectField
        label="Fit"
        value={shape}
        options={labelled({ linear: 'Linear', quadratic: 'Quadratic', smooth: 'Smooth' })}
        onchange={(value) => (shape = value)}
      />{/if}
    <SelectField
      label="Split by"
      value={splitBy}
      options={orNone(variableOptions(splitters), undefined, 'Nothing')}
      onchange={(name) => (splitBy = name)}
    />
  </div>
  <Found
    by={(signal) => study.cached('relation', { name: variable.name, shape, splitBy }, { signal })}
    show={(found) => [{ chart: relationChart(study, variable.label, found) }]}
  />
{/if}
<Found
  by={(signal) =>
    Promise.all([
      study.cached('screen', { ofBlanks: false }, { signal }),
      study.cached('outcomeByProtected', undefined, { signal }),
    ])}
  show={([tests, groups]) => [{ table: screenTable(tests) }, ...protectedChart(study, groups)]}
/>
<Disclosure summary="How the predictors overlap">
  <Found by={(signal) => study.cached('structure', spec, { signal })} show={overlapBlocks} />
</Disclosure>
<Disclosure summary="One model, or one for each population?">
  <div class="row">
    <SelectField
      label="A model for each value of"
      value={apartBy}
      options={orNone(variableOptions(splitters), undefined, 'Choose…')}
      onchange={(name) => (apartBy = name)}
    />
  </div>
  {#if apartBy}
    <Found
      doing="Fitting a linear model for each"
      by={(signal) => trySeparate(study, spec, apartBy!, signal)}
      show={(gain) => [
        gainSentence(study, 'a model for each', 'one pooled model', gain),
        'A group with under 40 training students keeps the pooled model. To study one population alone, narrow the study under Data → Expert settings.',
      ]}
    />
  {/if}
</Disclosure>
<Terms names={['pValue', 'effectSize', 'information', 'inflation', 'components', 'leak', 'twins']} />
