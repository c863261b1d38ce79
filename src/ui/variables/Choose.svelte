<script lang="ts">
  import { coefficientBlocks, fishingSentence, selectionBlocks } from '../../charts/variables/choose';
  import type { RunSpec } from '../../study/fit/fit';
  import type { Study } from '../../study/runner';
  import { trySelection } from '../../study/variables/trials';
  import { listed } from '../../text/format';
  import { SELECTIONS } from '../../variables/settings';
  import CheckList from '../parts/CheckList.svelte';
  import Disclosure from '../parts/Disclosure.svelte';
  import Found from '../parts/Found.svelte';
  import { labelled, variableOptions } from '../parts/options';
  import SelectField from '../parts/SelectField.svelte';
  import Terms from '../parts/Terms.svelte';
  import { workbench } from '../state/workbench.svelte';

  const { study, spec }: { study: Study; spec: RunSpec } = $props();

  const { recipe, roster } = $derived(study);
  const selection = $derived(spec.variables.selection ?? 'none');
  const candidates = $derived(
    roster.variables.filter(({ use, name }) => use === 'predictor' || recipe.ignore?.includes(name)),
  );
  const settled = $derived(
    roster.cohorts?.names.filter((_, cohort) =>
      roster.outcome.values.some((value, row) => roster.cohorts!.of[row] === cohort && !Number.isNaN(value)),
    ) ?? [],
  );

  function testFinally(): void {
    workbench.edit({
      locked: undefined,
      validation: { cohortColumn: roster.cohorts!.column, test: recipe.locked },
    });
    workbench.step = 'Models';
    void workbench.start();
  }
</script>

<div class="row">
  <SelectField
    label="Selection, inside each fold"
    value={selection}
    options={labelled(SELECTIONS)}
    onchange={(value) => workbench.vary({ selection: value })}
  />
</div>
<Disclosure summary="Force variables in or out">
  <CheckList
    label="Always keep"
    chosen={spec.variables.forceIn ?? []}
    options={variableOptions(candidates.filter(({ use }) => use === 'predictor'))}
    onchange={(forceIn) => workbench.vary({ forceIn })}
  />
  <CheckList
    label="Always leave out"
    chosen={recipe.ignore ?? []}
    options={variableOptions(candidates)}
    onchange={(names) =>
      workbench.edit({
        ignore: [
          ...names,
          ...(recipe.ignore ?? []).filter((name) => !candidates.some((each) => each.name === name)),
        ],
      })}
  />
</Disclosure>
{#if selection !== 'none'}<Found
    doing="Selecting in each fold"
    by={(signal) => trySelection(study, spec, signal)}
    show={(found) => selectionBlocks(study, found)}
  />{/if}
<Found
  by={(signal) => study.cached('structure', spec, { signal })}
  show={(found) => coefficientBlocks(study, found)}
/>
<div class="notice stack">
  <p>{fishingSentence(workbench.log.tried.length)}</p>
  {#if recipe.locked?.length}
    <p>
      The outcomes of {listed(recipe.locked)} are locked away. Test on them once, when you have settled everything
      else.
    </p>
    <button onclick={testFinally}>Unlock, and run the final test</button>
  {:else if settled.length > 1}
    <button onclick={() => workbench.edit({ locked: settled.slice(-1), validation: undefined })}>
      Lock {settled.at(-1)} away for one final test
    </button>
  {/if}
</div>
<Terms names={['lasso', 'bic', 'oddsRatio', 'pValue']} />
