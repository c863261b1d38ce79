<script lang="ts">
  import {
    arcsTable,
    evidenceSentence,
    informationBlocks,
    NOT_CAUSES,
    probabilityTable,
  } from '../../charts/patterns/network';
  import { MISSING } from '../../networks/network';
  import type { FittedNetwork } from '../../study/patterns/network';
  import type { Study } from '../../study/runner';
  import { percent } from '../../text/format';
  import Blocks from '../parts/Blocks.svelte';
  import Disclosure from '../parts/Disclosure.svelte';
  import { orNone } from '../parts/options';
  import Pending from '../parts/Pending.svelte';
  import SelectField from '../parts/SelectField.svelte';
  import TableView from '../parts/TableView.svelte';
  import { Analysis } from '../state/analysis.svelte';
  import Graph from './Graph.svelte';

  const { study, fitted }: { study: Study; fitted: FittedNetwork } = $props();

  const { nodes, network, outcome } = $derived(fitted);
  let observed = $derived(nodes.map(() => MISSING));
  let opened = $state<number>();
  const beliefs = new Analysis((signal) => study.run('believe', { network, outcome, observed }, { signal }));
  const table = $derived({
    title: 'Probabilities',
    columns: [
      { key: 'label', label: 'Variable' },
      { key: 'level', label: 'Value' },
      { key: 'prior', label: 'All students', digits: 1, percent: true },
      { key: 'now', label: 'With the evidence', digits: 1, percent: true },
    ],
    rows: nodes.flatMap(({ label, levels }, variable) =>
      levels.map((level, k) => ({
        label,
        level,
        prior: beliefs.latest?.priors[variable][k],
        now: beliefs.latest?.now[variable][k],
        marked: observed[variable] === k,
      })),
    ),
  });

  const observe = (variable: number, level: number): unknown => (observed = observed.with(variable, level));
</script>

<Pending of={beliefs}>
  {#snippet children(found)}<p class="notice" role="status">
      {evidenceSentence(study, fitted, found)}
    </p>{/snippet}
</Pending>
<Graph
  {fitted}
  beliefs={beliefs.latest}
  {observed}
  onobserve={observe}
  onopen={(variable) => (opened = variable)}
>
  <button
    class="link"
    disabled={observed.every((level) => level === MISSING)}
    onclick={() => (observed = nodes.map(() => MISSING))}
  >
    Clear evidence
  </button>
</Graph>
<p class="quiet">
  Each bar is a probability, and its tick is the figure for all students. Click a heading for its probability
  table. {NOT_CAUSES}
</p>
{#if opened !== undefined}<TableView table={probabilityTable(fitted, opened)} />{/if}
{#if beliefs.latest}<Blocks blocks={informationBlocks(fitted, beliefs.latest)} />{/if}
<Disclosure summary="The network as tables">
  <div class="row">
    {#each nodes as { label, levels }, variable (variable)}
      <SelectField
        {label}
        value={observed[variable]}
        options={orNone(
          levels.map((level, value) => ({
            value,
            label: `${level} (${percent(beliefs.latest?.now[variable][value] ?? NaN)})`,
          })),
          MISSING,
          'Any',
        )}
        onchange={(level) => observe(variable, level)}
      />
    {/each}
  </div>
  <TableView {table} />
  <TableView table={arcsTable(fitted)} />
</Disclosure>
