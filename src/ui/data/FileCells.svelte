<script lang="ts">
  import type { FileReport } from '../../describe/reading';
  import { valueName } from '../../describe/sides';
  import type { TableDraft } from '../../roster/settings';
  import { say, worded } from '../../text/say';
  import CheckList from '../parts/CheckList.svelte';
  import { optionsOf, orNone, wordedOptions } from '../parts/options';
  import SelectField from '../parts/SelectField.svelte';

  interface Props {
    report: FileReport;
    isLog: boolean;
    set(changes: Partial<TableDraft>): void;
  }

  const { report, isLog, set }: Props = $props();

  const KINDS = ['attendance', 'counts', 'countsFrom', 'marks', null] as const;
  const MOST_CHOICES = 40;
  const { settings } = $derived(report);
  const marks = $derived([...(settings.present ?? []), ...(settings.absent ?? [])].sort());
  const others = $derived(
    report.columns.filter((name) => name !== settings.time && !settings.id?.includes(name)),
  );
</script>

{#if report.hasDatedColumns}
  <div class="row">
    <SelectField
      label={say('stepData.datedColumns')}
      value={settings.dated ?? null}
      options={wordedOptions(KINDS, (kind) => say(`ask.dated.${kind ?? 'none'}`))}
      onchange={(dated) => set({ dated, present: undefined, absent: undefined })}
    />
  </div>
{:else if isLog && !settings.counts?.length}
  <div class="row">
    <SelectField
      label={say('stepData.part.attendance')}
      value={settings.attendance ?? null}
      options={orNone(optionsOf(others), null)}
      onchange={(attendance) => set({ attendance, present: undefined, absent: undefined })}
    />
  </div>
{/if}
{#if marks.length}
  <CheckList
    label={say('stepData.presentMarks')}
    chosen={settings.present ?? []}
    options={wordedOptions(marks, (mark) => worded(valueName(mark)))}
    onchange={(present) => set({ present, absent: marks.filter((mark) => !present.includes(mark)) })}
  />
{:else if settings.counts?.length}
  <CheckList
    label={say('stepData.countColumns')}
    chosen={settings.counts}
    options={optionsOf(others.filter((name, j) => j < MOST_CHOICES || settings.counts!.includes(name)))}
    onchange={(counts) => set({ counts })}
  />
{/if}
