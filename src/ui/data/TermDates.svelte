<script lang="ts">
  import { termChart } from '../../charts/data';
  import { dayOf } from '../../read/dates';
  import type { TermReport } from '../../roster/prepared';
  import { SEMESTER_WEEKS } from '../../roster/proposals';
  import type { Row } from '../../text/table';
  import { isBySemester } from '../../wording/stages';
  import { editTerm } from '../state/terms';
  import { workbench } from '../state/workbench.svelte';
  import ChartView from '../parts/ChartView.svelte';
  import Check from '../parts/Check.svelte';
  import StageField from '../parts/StageField.svelte';
  import TextField from '../parts/TextField.svelte';

  const { term, position, isOneOfMany }: { term: TermReport; position: number; isOneOfMany: boolean } =
    $props();

  const { name, start, end, asOf } = $derived(term.settings);

  const roster = $derived(workbench.data?.roster);
  const bySemester = $derived(workbench.inputs.model?.bySemester ?? isBySemester(roster?.stages));
  const stageDays = $derived(7 * (bySemester ? SEMESTER_WEEKS : 1));

  function setPassed(count: number | undefined): void {
    // A term that covers no day at all is taken to have reached its last result, so none is written as day 0.
    editTerm(position, { asOf: count === undefined ? true : Math.max(0, stageDays * count - 1) });
  }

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
    <StageField
      label="Whole {bySemester ? 'semesters' : 'weeks'} that have passed"
      value={Math.floor((roster?.terms[position].daysCovered ?? asOf + 1) / stageDays)}
      onchange={setPassed}
    />
  {/if}
  {#if isOneOfMany}<Check
      label="Still running"
      checked={asOf !== undefined}
      onchange={(isOn) => editTerm(position, { asOf: isOn || undefined })}
    />{/if}
</div>
