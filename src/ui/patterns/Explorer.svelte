<script lang="ts">
  import { arcsTable, informationBlocks, probabilityTable } from '../../charts/patterns/network';
  import { MISSING } from '../../networks/network';
  import type { FittedNetwork } from '../../study/jobs/patterns/network';
  import type { Study } from '../../study/study';
  import { percent } from '../../text/format';
  import { say, worded } from '../../text/say';
  import { blanketNotes, evidenceSentence } from '../../wording/network';
  import { orNone } from '../parts/options';
  import { Analysis } from '../state/analysis.svelte';
  import Blocks from '../parts/Blocks.svelte';
  import Disclosure from '../parts/Disclosure.svelte';
  import Pending from '../parts/Pending.svelte';
  import SelectField from '../parts/SelectField.svelte';
  import TableView from '../parts/TableView.svelte';
  import Graph from './Graph.svelte';

  const { study, fitted }: { study: Study; fitted: FittedNetwork } = $props();

  const { nodes, network, outcome } = $derived(fitted);
  let observed = $derived(nodes.map(() => MISSING));
  let opened = $state<number>();
  const beliefs = new Analysis((signal) => study.run('believe', { network, outcome, observed }, { signal }));
  const table = $derived({
    title: say('stepPatterns.probabilities'),
    columns: [
      { key: 'label', label: say('stepPatterns.column.variable') },
      { key: 'level', label: say('stepPatterns.column.value') },
      { key: 'prior', label: say('stepPatterns.column.prior'), digits: 1, percent: true },
      { key: 'now', label: say('stepPatterns.column.now'), digits: 1, percent: true },
    ],
    rows: nodes.flatMap(({ label, levels }, variable) =>
      levels.map((level, k) => ({
        label: worded(label),
        level: worded(level),
        prior: beliefs.latest?.priors[variable][k],
        now: beliefs.latest?.now[variable][k],
        marked: observed[variable] === k,
      })),
    ),
  });

  const observe = (variable: number, level: number): unknown => (observed = observed.with(variable, level));
</script>

<Graph
  {fitted}
  beliefs={beliefs.latest}
  {observed}
  onobserve={observe}
  onopen={(variable) => (opened = variable)}
>
  <Pending of={beliefs}>
    {#snippet children(found)}<p>
        <span role="status">{evidenceSentence(study, fitted, found)}</span>
        <button
          class="link"
          hidden={observed.every((level) => level === MISSING)}
          onclick={() => (observed = nodes.map(() => MISSING))}
        >
          {say('stepPatterns.clearEvidence')}
        </button>
      </p>{/snippet}
  </Pending>
</Graph>
{#if opened !== undefined}
  {#key opened}
    <div {@attach (table) => table.scrollIntoView({ block: 'nearest' })}>
      <TableView table={probabilityTable(fitted, opened)} />
    </div>
  {/key}
{/if}
<p class="quiet">
  {say('stepPatterns.aboutBars')}
  {say('patterns.notCauses')}
</p>
<p>{blanketNotes(fitted)}</p>
{#if beliefs.latest}<Blocks blocks={informationBlocks(fitted, beliefs.latest)} />{/if}
<Disclosure summary={say('stepPatterns.networkAsTables')}>
  <div class="row">
    {#each nodes as { label, levels }, variable (variable)}
      <SelectField
        label={worded(label)}
        value={observed[variable]}
        options={orNone(
          levels.map((level, value) => ({
            value,
            label: `${worded(level)} (${percent(beliefs.latest?.now[variable][value] ?? NaN)})`,
          })),
          MISSING,
          say('stepPatterns.any'),
        )}
        onchange={(level) => observe(variable, level)}
      />
    {/each}
  </div>
  <TableView {table} />
  <TableView table={arcsTable(fitted)} />
</Disclosure>
