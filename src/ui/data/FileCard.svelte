<script lang="ts">
  import { titleOf } from '../../roster/columns';
  import type { FileReport, PreparedData } from '../../roster/prepared';
  import { counted, listed, quoted, whole } from '../../text/format';
  import Disclosure from '../parts/Disclosure.svelte';
  import SelectField from '../parts/SelectField.svelte';
  import TableView from '../parts/TableView.svelte';
  import { removeFile } from '../state/terms';
  import FileColumns from './FileColumns.svelte';
  import MatchField from './MatchField.svelte';

  const { report, data }: { report: FileReport; data: PreparedData } = $props();

  const MOST_COLUMNS = 40;
  const preview = $derived({
    title: `First rows of ${titleOf(report)}`,
    columns: report.columns.slice(0, MOST_COLUMNS).map(({ name }, j) => ({ key: `c${j}`, label: name })),
    rows: report.preview.map((row) => Object.fromEntries(row.map((cell, j) => [`c${j}`, cell]))),
  });
  const absent = $derived.by(() => {
    const missing = new Set(report.missing);
    return data.terms[report.term ?? 0]?.students.filter(({ id }) => missing.has(id)) ?? [];
  });
  let who = $derived(report.unmatched[0]?.who);
</script>

<div class="file">
  <div class="heading">
    <p>
      <strong>{report.label}:</strong>
      {report.found}
      <span class="quiet">
        {titleOf(report)}{report.term === undefined && data.roster ? ' (not used)' : ''}
      </span>
    </p>
    <button class="link" aria-label="Remove {titleOf(report)}" onclick={() => removeFile(report)}>
      Remove
    </button>
  </div>
  {#each report.notes as note, i (i)}<p class="quiet">{note}</p>{/each}
  <Disclosure summary={report.sheets.length ? 'Sheet, columns and matches' : 'Columns and matches'}>
    <FileColumns {report} {data} />
    <TableView table={preview} />
    <ul>
      {#each report.matchedBy as { how, students } (how)}<li>
          {counted(students, 'student')} matched by {how}.
        </li>{/each}
      {#each report.leftOut as { reason, count, examples }, i (i)}
        <li>
          {counted(count, 'row')} left out: {reason}{examples?.length
            ? ` (${listed(examples.map(quoted))})`
            : ''}.
        </li>
      {/each}
      {#if absent.length}<li>
          On the roster, with no row here: {listed(
            absent.map(({ id, name }) => name || id),
            20,
          )}.
        </li>{/if}
    </ul>
    {#if who}
      <div class="row">
        <SelectField
          label="Not on the roster ({whole(report.unmatched.length)})"
          value={who}
          options={report.unmatched.map((each) => ({
            value: each.who,
            label: `${each.who}, ${counted(each.rows, 'row')}`,
          }))}
          onchange={(value) => (who = value)}
        />
        {#key who}<MatchField file={report.file} {who} students={absent} />{/key}
      </div>
    {/if}
  </Disclosure>
</div>

<style>
  .heading {
    display: flex;
    align-items: start;
    justify-content: space-between;
  }

  p {
    max-width: 110ch;
  }
</style>
