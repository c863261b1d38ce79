<script lang="ts">
  import { termChart } from '../../charts/data';
  import { dayOf } from '../../read/dates';
  import type { TermReport } from '../../roster/prepared';
  import { SEMESTER_WEEKS } from '../../roster/proposals';
  import type { Row } from '../../text/table';
  import ChartView from '../parts/ChartView.svelte';
  import Check from '../parts/Check.svelte';
  import NumberField from '../parts/NumberField.svelte';
  import TextField from '../parts/TextField.svelte';
  import { editTerm } from '../state/terms';
  import { workbench } from '../state/workbench.svelte';

  const { term, position, isOneOfMany }: { term: TermReport; position: number; isOneOfMany: boolean } =
    $props();

  const { name, start, end, asOf } = $derived(term.settings);

  const bySemester = $derived(workbench.inputs.model?.trainedOn.bySemester);
  const stageDays = $derived(7 * (bySemester ? SEMESTER_WEEKS : 1));

  function moveNearerEnd(row: Row): void {
    const date = new Date(row.date as number).toISOString().slice(0, 10);
    const from = (edge = ''): number => Math.abs(dayOf(date) - dayOf(edge));
    editTerm(position, from(end) < from(start) ? { start, end: date } : { start: date });
  }
</script>

{#if term.days.length}<ChartView chart={termChart(term)} onpick={moveNearerEnd} />{/if}
<div class="row">
  {#if isOneOfMany}<TextField
      label="Name of the term"
      value={name}
      onchange={(text) => editTerm(position, { name: text ?? name })}
    />{/if}
  {#if term.days.length || start}
    <TextField
      label="First day of week 1"
      type="date"
      value={start}
      onchange={(date) => editTerm(position, { start: date })}
    />
    {#if asOf === undefined}<TextField
        label="Last day of term"
        type="date"
        value={end}
        onchange={(date) => editTerm(position, { end: date })}
      />{/if}
  {/if}
  {#if typeof asOf === 'string'}
    <TextField
      label="Files cover up to"
      type="date"
      value={asOf}
      onchange={(date) => editTerm(position, { asOf: date ?? true })}
    />
  {:else if typeof asOf === 'number'}
    <NumberField
      label="Whole {bySemester ? 'semesters' : 'weeks'} that have passed"
      value={Math.floor((asOf + 1) / stageDays)}
      min={0}
      whole
      onchange={(count) => editTerm(position, { asOf: count === undefined ? true : stageDays * count - 1 })}
    />
  {/if}
  {#if isOneOfMany}<Check
      label="Still running"
      checked={asOf !== undefined}
      onchange={(isOn) => editTerm(position, { asOf: isOn || undefined })}
    />{/if}
</div>
