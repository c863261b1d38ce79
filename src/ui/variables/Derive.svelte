<script lang="ts">
  import { rangeOf } from '../../charts/variables/dictionary';
  import { DAY_MILLISECONDS } from '../../read/dates';
  import { textOf } from '../../roster/cells';
  import { named } from '../../roster/columns';
  import { derivations, derive } from '../../roster/derived';
  import type { Variable } from '../../roster/roster';
  import { own, type Derivation } from '../../roster/settings';
  import type { Study } from '../../study/study';
  import { quotedList } from '../../text/message';
  import { messageOf, say } from '../../text/say';
  import type { DataTable } from '../../text/table';
  import { stageValues } from '../../wording/stages';
  import NumbersField from '../parts/NumbersField.svelte';
  import { wordedOptions, orNone, variableOptions, withEntry } from '../parts/options';
  import { privacy } from '../state/privacy.svelte';
  import { workbench } from '../state/workbench.svelte';
  import NumberField from '../parts/NumberField.svelte';
  import SelectField from '../parts/SelectField.svelte';
  import TableView from '../parts/TableView.svelte';
  import TextField from '../parts/TextField.svelte';
  import { shownVariable } from './shown-levels';

  const { study }: { study: Study } = $props();

  const kindName = (kind: Derivation['kind']): string => say(`columns.derivation.${kind}`);

  const PREVIEW_ROWS = 6;
  const MOST_MAPPED = 60;
  const { recipe, roster } = $derived(study);
  let form = $state.raw<Derivation>({ name: '', kind: 'difference', of: [] });
  const kind = $derived(derivations[form.kind]);
  const parts = $derived(form.of.flatMap((name) => named(roster.variables, name) ?? []));
  const fitting = $derived(
    roster.variables.filter(
      ({ use, type }) =>
        use !== 'design' &&
        use !== 'outreach' &&
        type === (kind.wants === 'alike' ? (parts[0]?.type ?? type) : kind.wants),
    ),
  );
  const slots = $derived(kind.parts === 'several' ? Math.max(2, parts.length + 1) : kind.parts);
  const derivation = $derived({
    ...form,
    name:
      form.name ||
      say('stepVariables.automaticName', {
        kind: kindName(form.kind),
        parts: { items: parts.map(({ label }) => label) },
      }),
  });

  const made = $derived.by(() => {
    if (parts.length < (kind.parts === 'several' ? 2 : kind.parts)) return undefined;
    try {
      return derive(derivation, roster.variables, recipe);
    } catch (cause) {
      return messageOf(cause);
    }
  });
  const cell = (variable: Variable, row: number): string =>
    variable.type === 'date' && textOf(variable, row)
      ? say('stepVariables.date', { when: variable.values[row] * DAY_MILLISECONDS })
      : textOf(variable, row).replace(/(\.\d{4})\d+$/, '$1');
  const previewOf = (all: Variable[]): DataTable => ({
    title: say('stepVariables.preview'),
    columns: all.map(({ label }, j) => ({ key: `c${j}`, label })),
    rows: roster.ids
      .slice(0, PREVIEW_ROWS)
      .map((_, row) => Object.fromEntries(all.map((variable, j) => [`c${j}`, cell(variable, row)]))),
  });

  function add(): void {
    workbench.edit({ derived: [...recipe.derived, derivation] });
    form = { name: '', kind: form.kind, of: [] };
  }

  /** The column's own settings go with it. Others that name it are set aside. */
  function remove(name: string): void {
    const { derived = [], columns } = workbench.draft;
    workbench.edit({
      derived: derived.filter((each) => each.name !== name),
      columns: withEntry(columns, name, undefined),
    });
  }
</script>

{#each recipe.derived as { name, kind, of } (name)}
  <p>
    <strong>{name}</strong>: {say('stepVariables.derivedFrom', {
      kind: kindName(kind),
      parts: quotedList(of),
    })}
    <button
      class="link"
      aria-label={say('stepVariables.removeOf', { name })}
      disabled={recipe.derived.some((each) => each.of.includes(name))}
      onclick={() => remove(name)}
    >
      {say('stepVariables.remove')}
    </button>
  </p>
{/each}
<div class="row">
  <SelectField
    label={say('stepVariables.newColumn')}
    value={form.kind}
    options={wordedOptions(Object.keys(derivations) as Derivation['kind'][], kindName)}
    onchange={(chosen) => (form = { name: form.name, kind: chosen, of: [] })}
  />
  {#each { length: slots }, i (i)}
    <SelectField
      label={say('stepVariables.part', { number: i + 1 })}
      value={form.of[i]}
      options={orNone(
        variableOptions(fitting),
        undefined,
        fitting.length ? say('stepVariables.choose') : say('stepVariables.noColumnFits'),
      )}
      onchange={(name) =>
        (form = { ...form, of: name ? form.of.toSpliced(i, 1, name) : form.of.slice(0, i) })}
    />
  {/each}
  {#if form.kind === 'within-days'}<NumberField
      label={say('stepVariables.days')}
      value={form.days ?? 0}
      min={0}
      onchange={(days) => (form = { ...form, days })}
    />{/if}
  {#if form.kind === 'bands'}<NumbersField
      label={say('stepVariables.bandsBeginAt')}
      value={form.cuts}
      placeholder="18, 21, 25"
      onchange={(cuts = []) => (form = { ...form, cuts })}
    />{/if}
  <TextField
    label={say('stepVariables.name')}
    value={form.name}
    placeholder={say('stepVariables.automatic')}
    onchange={(name = '') => (form = { ...form, name })}
  />
</div>
{#if form.kind === 'level-map' && privacy.hidesNames}
  <p class="quiet">{say('stepVariables.levelsHidden')}</p>
{:else if form.kind === 'level-map'}
  <div class="row">
    {#each parts[0]?.levels?.slice(0, MOST_MAPPED) ?? [] as level (level)}
      <TextField
        label={say('stepVariables.becomes', { level })}
        value={own(form.map, level)}
        placeholder={level}
        onchange={(to) => (form = { ...form, map: withEntry(form.map, level, to) })}
      />
    {/each}
  </div>
{/if}
{#if typeof made === 'string'}
  <p class="notice warning" role="status">{made}</p>
{:else if made}
  {const stage = $derived(roster.stages.find(({ number }) => number >= made.knownFrom))}
  {const range = $derived(rangeOf(shownVariable(made)))}
  <TableView table={previewOf([...parts, made].map(shownVariable))} />
  <p>
    {range ? say('stepVariables.range', { range }) : say('stepVariables.allBlank')}
    {made.knownFrom === Infinity
      ? say('stepVariables.partUnplaced')
      : stage
        ? say('stepVariables.knownFrom', stageValues(stage))
        : say('stepVariables.knownLater')}
    {made.isProtected ? say('stepVariables.partProtected') : ''}
  </p>
  <button class="primary" onclick={add}>{say('stepVariables.addTheColumn')}</button>
{/if}
