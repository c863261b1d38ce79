<script lang="ts">
  import { named, namesOf } from '../../roster/columns';
  import type { ColumnReport } from '../../roster/prepared';
  import { own } from '../../roster/settings';
  import { whole } from '../../text/format';
  import CheckList from '../parts/CheckList.svelte';
  import { optionsOf, orNone, withEntry } from '../parts/options';
  import SelectField from '../parts/SelectField.svelte';
  import TextField from '../parts/TextField.svelte';
  import { privacy } from '../state/privacy.svelte';
  import { workbench } from '../state/workbench.svelte';

  const { columns }: { columns: ColumnReport[] } = $props();

  let added = $state<string>();
  const { where } = $derived(workbench.draft);
  const { byHand } = $derived(workbench.inputs);
  const shown = $derived(
    [...new Set([...Object.keys(where ?? {}), added ?? ''])].flatMap((name) => named(columns, name) ?? []),
  );

  const exclude = (text = ''): unknown =>
    workbench.change({
      byHand: {
        ...byHand,
        excluded: text
          .split(/[,;]/)
          .map((id) => id.trim())
          .filter(Boolean),
      },
    });
</script>

<div class="row">
  <SelectField
    label="Who is studied: narrow by"
    value={added}
    options={orNone(optionsOf(namesOf(columns)), undefined, 'Choose a column…')}
    onchange={(name) => (added = name)}
  />
  {#if !privacy.hidesNames}<TextField
      label="Ids of students to leave out"
      value={byHand.excluded.join(', ')}
      onchange={exclude}
    />{/if}
</div>
{#each shown as { name, levels } (name)}
  <CheckList
    label="Keep these values of {name}"
    required
    chosen={own(where, name) ?? levels.map(({ level }) => level)}
    options={levels.map(({ level, count }) => ({ value: level, label: `${level} (${whole(count)})` }))}
    onchange={(kept) =>
      workbench.edit({ where: withEntry(where, name, kept.length < levels.length ? kept : undefined) })}
  />
{/each}
