<script lang="ts">
  import type { Exclusion } from '../../build/excluded';
  import { named, namesOf } from '../../roster/columns';
  import type { ColumnReport } from '../../describe/reading';
  import { own } from '../../roster/settings';
  import { say } from '../../text/say';
  import CheckList from '../parts/CheckList.svelte';
  import { optionsOf, orNone, withEntry } from '../parts/options';
  import SelectField from '../parts/SelectField.svelte';
  import TextField from '../parts/TextField.svelte';
  import { privacy } from '../state/privacy.svelte';
  import { workbench } from '../state/workbench.svelte';

  const { columns, exclusions = [] }: { columns: ColumnReport[]; exclusions?: Exclusion[] } = $props();

  let added = $state<string>();
  const { where } = $derived(workbench.draft);
  const { byHand } = $derived(workbench.inputs);
  const shown = $derived(
    [...new Set([...Object.keys(where ?? {}), added ?? ''])].flatMap((name) => named(columns, name) ?? []),
  );

  function exclude(text = ''): void {
    const excluded = text
      .split(/[,;]/)
      .map((id) => id.trim())
      .filter(Boolean);
    workbench.change((inputs) => ({ ...inputs, byHand: { ...inputs.byHand, excluded } }));
  }
</script>

<div class="row">
  <SelectField
    label={say('stepDataSettings.narrowBy')}
    value={added}
    options={orNone(optionsOf(namesOf(columns)), undefined, say('stepDataSettings.chooseColumn'))}
    onchange={(name) => (added = name)}
  />
  {#if !privacy.hidesNames}<TextField
      label={say('stepDataSettings.excluded')}
      value={byHand.excluded.join(', ')}
      onchange={exclude}
    />{/if}
</div>
{#if privacy.hidesNames}
  <p class="quiet">{say('stepDataSettings.excludedHidden')}</p>
{:else}
  {#each exclusions.filter(({ rows }) => !rows.length) as { typed, isShared }, i (i)}
    <p class="notice warning" role="status">
      {say(isShared ? 'stepDataSettings.excludedShared' : 'stepDataSettings.excludedUnknown', { typed })}
    </p>
  {/each}
{/if}
{#each shown as { name, levels } (name)}
  <CheckList
    label={say('stepDataSettings.keep', { name })}
    required
    chosen={own(where, name) ?? levels.map(({ level }) => level)}
    options={levels.map(({ level, count }) => ({
      value: level,
      label: say('stepDataSettings.level', { level, count }),
    }))}
    onchange={(kept) =>
      workbench.edit({ where: withEntry(where, name, kept.length < levels.length ? kept : undefined) })}
  />
{/each}
