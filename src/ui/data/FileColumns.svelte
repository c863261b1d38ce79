<script lang="ts">
  import { namesOf } from '../../roster/columns';
  import type { FileReport, PreparedData } from '../../roster/prepared';
  import type { TableDraft } from '../../roster/settings';
  import CheckList from '../parts/CheckList.svelte';
  import { labelled, optionsOf, orNone } from '../parts/options';
  import SelectField from '../parts/SelectField.svelte';
  import StageField from '../parts/StageField.svelte';
  import { setTable } from '../state/terms';

  const { report, data }: { report: FileReport; data: PreparedData } = $props();

  const KINDS = {
    students: 'A student',
    events: 'An event',
    counts: 'A student’s counts for one week',
    marks: 'A mark for one piece of work',
  };
  const PARTS = {
    events: { time: 'Time', resource: 'Resource', count: 'Count of events' },
    marks: { item: 'Piece of work', score: 'Mark', time: 'Handed in', due: 'Due', weight: 'Weight' },
  };
  const MOST_KEY_CHOICES = 40;
  const settings: TableDraft = $derived(report.settings ?? { file: report.file });
  const kind = $derived(settings.role === 'activity' ? (settings.week ? 'counts' : 'events') : settings.role);
  const columns = $derived(optionsOf(namesOf(report.columns)));
  const parts = $derived(
    Object.entries(kind === 'events' || kind === 'marks' ? PARTS[kind] : {}) as [
      keyof typeof PARTS.marks,
      string,
    ][],
  );
  const isFirst = $derived(data.terms[report.term ?? 0]?.settings.tables[0]?.file === report.file);

  const set = (changes: Partial<TableDraft>): void => setTable(report, { ...settings, ...changes });

  function setKind(chosen: keyof typeof KINDS | undefined): void {
    const { file, sheet, id } = settings;
    setTable(report, {
      file,
      sheet,
      id,
      role: chosen === 'events' || chosen === 'counts' ? 'activity' : chosen,
      week: chosen === 'counts' ? 1 : undefined,
    });
  }
</script>

{#if report.role !== 'details'}
  <div class="row">
    {#if report.sheets.length}
      <SelectField
        label="Sheet"
        value={report.sheet}
        options={optionsOf(report.sheets)}
        onchange={(sheet) => setTable(report, { file: report.file, sheet })}
      />
    {/if}
    <SelectField
      label="Each row is"
      value={kind}
      options={orNone(labelled(KINDS), undefined, 'Work it out')}
      onchange={setKind}
    />
    {#each parts as [part, label] (part)}
      <SelectField
        {label}
        value={settings[part] ?? null}
        options={orNone(columns, null)}
        onchange={(name) =>
          set({ [part]: name ?? (['time', 'item', 'score'].includes(part) ? undefined : null) })}
      />
    {/each}
    {#if settings.time}
      <SelectField
        label="Dates are written"
        value={settings.dateOrder}
        options={orNone(
          labelled({ 'day-first': 'Day first', 'month-first': 'Month first', 'year-first': 'Year first' }),
          undefined,
          'As found',
        )}
        onchange={(dateOrder) => set({ dateOrder })}
      />
    {/if}
    {#if kind === 'counts'}
      <StageField label="Week" value={settings.week} min={1} onchange={(week) => set({ week: week ?? 1 })} />
      <SelectField
        label="Days"
        value={settings.days}
        options={labelled({ all: 'The whole week', weekday: 'Monday to Saturday', sunday: 'Sunday' })}
        onchange={(days) => set({ days })}
      />
    {:else if kind === 'marks'}
      <SelectField
        label="File of details"
        value={settings.details ?? null}
        options={orNone(
          optionsOf(data.files.map(({ file }) => file).filter((file) => file !== report.file)),
          null,
        )}
        onchange={(details) => set({ details, due: undefined, weight: undefined })}
      />
    {:else if kind === 'students' && !isFirst}
      <button onclick={() => setTable(report, settings, true)}>Let this file say who is in the class</button>
    {/if}
  </div>
  <CheckList
    label="Columns that say who the student is (none: the row number)"
    chosen={settings.id ?? []}
    options={columns.filter(({ value }, j) => j < MOST_KEY_CHOICES || settings.id?.includes(value))}
    onchange={(id) => set({ id })}
  />
{/if}
