<script lang="ts">
  import { titleOf } from '../../roster/columns';
  import type { FileReport, PreparedData } from '../../roster/prepared';
  import { counted, listed, quoted, whole } from '../../text/format';
  import SelectField from '../parts/SelectField.svelte';
  import TableView from '../parts/TableView.svelte';
  import { privacy } from '../state/privacy.svelte';
  import MatchField from './MatchField.svelte';

  const { report, data }: { report: FileReport; data: PreparedData } = $props();

  const MOST_COLUMNS = 40;
  const MOST_NAMED = 20;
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

  const aside = (texts: string[] = []): string =>
    texts.length && !privacy.hidesNames ? ` (${listed(texts, MOST_NAMED)})` : '';
</script>

<!-- A name can be in any cell, such as a log's description, so the rows are hidden whole. -->
{#if privacy.hidesNames}
  <p class="quiet">Untick “Hide names” to see the first rows, and to match people by hand.</p>
{:else}
  <TableView table={preview} />
{/if}
<ul>
  {#each report.matchedBy as { how, students } (how)}
    <li>{counted(students, 'student')} matched by {how}.</li>
  {/each}
  {#each report.leftOut as { reason, count, examples }, i (i)}
    <li>{counted(count, 'row')} left out: {reason}{aside(examples?.map(quoted))}.</li>
  {/each}
  {#if absent.length}
    {const names = $derived(absent.map(({ id, name }) => name || id))}
    <li>
      {counted(absent.length, 'student on the roster has', 'students on the roster have')} no row here{aside(
        names,
      )}.
    </li>
  {/if}
</ul>
{#if who && !privacy.hidesNames}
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
