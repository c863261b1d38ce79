<script lang="ts">
  import { cutsChart } from '../../charts/patterns/network';
  import { BINNINGS, MOST_LEVELS, MOST_VARIABLES, type NetworkSettings } from '../../networks/settings';
  import { named, namesOf } from '../../roster/columns';
  import { own } from '../../roster/settings';
  import type { FittedNetwork } from '../../study/jobs/patterns/network';
  import type { NetworkTask } from '../../study/jobs/patterns/nodes';
  import type { Study } from '../../study/study';
  import { say, worded } from '../../text/say';
  import NumbersField from '../parts/NumbersField.svelte';
  import { labelled, variableOptions, withEntry } from '../parts/options';
  import Check from '../parts/Check.svelte';
  import CheckList from '../parts/CheckList.svelte';
  import Found from '../parts/Found.svelte';
  import NumberField from '../parts/NumberField.svelte';
  import SelectField from '../parts/SelectField.svelte';
  import TextField from '../parts/TextField.svelte';

  const {
    study,
    task,
    fitted,
    set,
  }: { study: Study; task: NetworkTask; fitted?: FittedNetwork; set(changes: NetworkSettings): void } =
    $props();

  const { settings } = $derived(task);
  const nodes = $derived(fitted?.nodes.slice(0, fitted.outcome + 1) ?? []);
  const numeric = $derived(nodes.filter(({ cuts }) => cuts));
  let [cutName, from, to] = $state<(string | undefined)[]>([]);
  const cut = $derived(named(numeric, cutName ?? '') ?? numeric[0]);
  const arc: [string, string] = $derived([from ?? nodes[0]?.name, to ?? nodes[nodes.length - 1]?.name]);
  const labelOf = (name: string): string => worded(named(nodes, name)?.label ?? name);

  function setCuts(at: number[], labels?: string): void {
    set({
      cuts: withEntry(
        settings.cuts,
        cut.name,
        at.length
          ? { at: at.slice(0, MOST_LEVELS - 1), labels: labels?.split(',').map((label) => label.trim()) }
          : undefined,
      ),
    });
  }

  function moveUp(place: number): void {
    const order = fitted!.order.map((variable) => nodes[variable].name);
    set({ order: order.toSpliced(place - 1, 2, order[place], order[place - 1]) });
  }
</script>

{#if fitted}
  <CheckList
    label={say('stepPatterns.variables')}
    required
    chosen={settings.variables ?? namesOf(nodes)}
    options={variableOptions(fitted.offered)}
    onchange={(names) => set({ variables: names.slice(0, MOST_VARIABLES - 1) })}
  />
{/if}
<div class="row">
  <SelectField
    label={say('stepPatterns.cutNumbersBy')}
    value={settings.binning ?? 'frequency'}
    options={labelled(BINNINGS)}
    onchange={(binning) => set({ binning })}
  />
  <NumberField
    label={say('stepPatterns.bins')}
    value={settings.bins ?? 3}
    min={2}
    max={MOST_LEVELS}
    whole
    onchange={(bins) => set({ bins })}
  />
  <NumberField
    label={say('stepPatterns.mostParents')}
    value={settings.maxParents ?? 5}
    min={1}
    max={10}
    whole
    onchange={(maxParents) => set({ maxParents })}
  />
  {#if settings.search === 'latent'}<NumberField
      label={say('stepPatterns.hiddenClasses')}
      value={settings.classes === undefined ? 2 : settings.classes}
      min={2}
      max={10}
      whole
      placeholder={say('stepPatterns.byBic')}
      onchange={(classes) => set({ classes: classes ?? null })}
    />{/if}
  <Check
    label={say('stepPatterns.constraints')}
    checked={settings.constraints !== 'none'}
    onchange={(isOn) => set({ constraints: isOn ? 'default' : 'none' })}
  />
</div>
{#if cut}
  <div class="row">
    <SelectField
      label={say('stepPatterns.cutPointsOf')}
      value={cut.name}
      options={variableOptions(numeric)}
      onchange={(name) => (cutName = name)}
    />
    <NumbersField
      label={say('stepPatterns.cutAt')}
      value={cut.cuts}
      onchange={(cuts = []) => setCuts(cuts)}
    />
    <TextField
      label={say('stepPatterns.labelsWithCommas')}
      value={own(settings.cuts, cut.name)?.labels?.join(', ')}
      placeholder={say('stepPatterns.labelExamples')}
      onchange={(text) => setCuts(cut.cuts!, text)}
    />
  </div>
  <Found
    by={(signal) => study.cached('histogram', { task, name: cut.name }, { signal })}
    show={(bars) => [{ chart: cutsChart(study, cut, bars) }]}
  />
{/if}
{#if nodes.length > 1}
  <div class="row">
    <SelectField
      label={say('stepPatterns.arcFrom')}
      value={arc[0]}
      options={variableOptions(nodes)}
      onchange={(name) => (from = name)}
    />
    <SelectField
      label={say('stepPatterns.arcTo')}
      value={arc[1]}
      options={variableOptions(nodes)}
      onchange={(name) => (to = name)}
    />
    <button disabled={arc[0] === arc[1]} onclick={() => set({ require: [...(settings.require ?? []), arc] })}>
      {say('stepPatterns.require')}
    </button>
    <button disabled={arc[0] === arc[1]} onclick={() => set({ forbid: [...(settings.forbid ?? []), arc] })}>
      {say('stepPatterns.forbid')}
    </button>
  </div>
{/if}
{#each ['require', 'forbid'] as const as rule (rule)}
  {#each settings[rule] ?? [] as ends, i (i)}
    {const [parent, child] = $derived(ends.map(labelOf))}
    <p>
      {rule === 'require'
        ? say('stepPatterns.required', { parent, child })
        : say('stepPatterns.forbidden', { parent, child })}
      <button class="link" onclick={() => set({ [rule]: settings[rule]!.toSpliced(i, 1) })}>
        {say('stepPatterns.remove')}
      </button>
    </p>
  {/each}
{/each}
{#if fitted && settings.search === 'k2'}
  <h3>{say('stepPatterns.k2Order')}</h3>
  <ol>
    {#each fitted.order as variable, place (variable)}
      <li>
        {worded(nodes[variable].label)}
        <button
          class="link"
          disabled={!place}
          aria-label={say('stepPatterns.moveUpOf', { name: nodes[variable].label })}
          data-repeats
          onclick={() => moveUp(place)}
        >
          {say('stepPatterns.moveUp')}
        </button>
      </li>
    {/each}
  </ol>
{/if}
