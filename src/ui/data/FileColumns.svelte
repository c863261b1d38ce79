<script lang="ts">
  import type { FileReport } from '../../describe/reading';
  import { withTableChanged, withTableFirst } from '../../project/terms';
  import type { TableDraft } from '../../roster/settings';
  import { say } from '../../text/say';
  import CheckList from '../parts/CheckList.svelte';
  import { optionsOf, orNone, wordedOptions } from '../parts/options';
  import SelectField from '../parts/SelectField.svelte';
  import StageField from '../parts/StageField.svelte';
  import { workbench } from '../state/workbench.svelte';
  import FileCells from './FileCells.svelte';

  const { report }: { report: FileReport } = $props();

  const KINDS = ['students', 'events', 'counts', 'marks', 'catalogue'] as const;
  const ROLES = {
    students: 'students',
    events: 'activity',
    counts: 'activity',
    marks: 'marks',
    catalogue: undefined,
  } as const;
  const PARTS = {
    students: [],
    counts: [],
    catalogue: [],
    events: ['time', 'resource', 'count'],
    marks: ['item', 'score', 'time', 'due', 'weight'],
  } as const;
  /** These cannot be said to be absent, so choosing none hands them back to be proposed. */
  const NEEDED = ['time', 'item', 'score'];
  const MOST_KEY_CHOICES = 40;
  const { settings, file } = $derived(report);
  const activityKind = $derived(settings.week ? 'counts' : 'events');
  const readKind = $derived(settings.role === 'activity' ? activityKind : settings.role!);
  const kind = $derived(report.role === 'catalogue' ? 'catalogue' : readKind);
  // The resource and the count then come from the cells.
  const isByCell = $derived(!!(settings.counts?.length || settings.attendance));
  const parts = $derived(isByCell ? (['time'] as const) : PARTS[kind]);
  const columns = $derived(optionsOf(report.columns));
  const otherFiles = $derived(
    workbench.inputs.files.flatMap(({ tables }) => tables).filter((each) => each !== file),
  );

  const replace = (change: (table: TableDraft) => TableDraft): void =>
    workbench.change((inputs) => withTableChanged(inputs, report, change));
  const set = (changes: Partial<TableDraft>): void => replace((table) => ({ ...table, ...changes }));

  function setKind(chosen: (typeof KINDS)[number] | undefined): void {
    const week = chosen === 'counts' ? 1 : undefined;
    const catalogue = chosen === 'catalogue' || undefined;
    replace(({ sheet, id }) => ({ file, sheet, id, role: chosen && ROLES[chosen], week, catalogue }));
  }
</script>

<div class="row">
  {#if report.sheets.length}
    <SelectField
      label={say('stepData.sheet')}
      value={report.sheet}
      options={optionsOf(report.sheets)}
      onchange={(sheet) => replace(() => ({ file, sheet }))}
    />
  {/if}
  <SelectField
    label={say('stepData.eachRow')}
    value={kind}
    options={orNone(
      wordedOptions(KINDS, (each) => say(`stepData.row.${each}`)),
      undefined,
      say('stepData.workItOut'),
    )}
    onchange={setKind}
  />
  {#each parts as part (part)}
    <SelectField
      label={say(kind === 'marks' && part === 'time' ? 'stepData.part.handedIn' : `stepData.part.${part}`)}
      value={settings[part] ?? null}
      options={orNone(columns, null)}
      onchange={(name) => set({ [part]: NEEDED.includes(part) ? (name ?? undefined) : name })}
    />
  {/each}
  {#if settings.time || settings.dated}
    <SelectField
      label={say('stepData.dateOrder')}
      value={settings.dateOrder}
      options={orNone(
        wordedOptions(['day-first', 'month-first', 'year-first'] as const, (order) =>
          say(`data.order.${order}`),
        ),
        undefined,
        say('stepData.asFound'),
      )}
      onchange={(dateOrder) => set({ dateOrder })}
    />
  {/if}
  {#if kind === 'counts'}
    <StageField
      label={say('stepData.week')}
      value={settings.week}
      min={1}
      onchange={(week) => set({ week: week ?? 1 })}
    />
    <SelectField
      label={say('stepData.days')}
      value={settings.days}
      options={wordedOptions(['all', 'weekday', 'sunday'] as const, (days) => say(`stepData.days.${days}`))}
      onchange={(days) => set({ days })}
    />
  {:else if kind === 'marks'}
    <SelectField
      label={say('stepData.details')}
      value={settings.details ?? null}
      options={orNone(optionsOf(otherFiles), null)}
      onchange={(details) => set({ details, due: undefined, weight: undefined })}
    />
  {:else if kind === 'students' && !report.listsStudents}
    <button onclick={() => workbench.change((inputs) => withTableFirst(inputs, report))}>
      {say('stepData.makeFirst')}
    </button>
  {/if}
</div>
<FileCells {report} isLog={kind === 'events'} {set} />
<CheckList
  label={say('stepData.keyColumns')}
  chosen={settings.id ?? []}
  options={columns.filter(({ value }, j) => j < MOST_KEY_CHOICES || settings.id?.includes(value))}
  onchange={(id) => set({ id })}
/>
