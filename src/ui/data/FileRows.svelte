<script lang="ts">
  import { matchColumn } from '../../build/term';
  import type { FileReport, TermReport } from '../../describe/reading';
  import { studentLabel } from '../../describe/unmatched';
  import type { LeftOut } from '../../read/table';
  import { titleOf } from '../../roster/columns';
  import { quotedList } from '../../text/message';
  import { say } from '../../text/say';
  import SelectField from '../parts/SelectField.svelte';
  import TableView from '../parts/TableView.svelte';
  import { privacy } from '../state/privacy.svelte';
  import MatchField from './MatchField.svelte';

  const { report, term }: { report: FileReport; term: TermReport } = $props();

  const MOST_COLUMNS = 40;
  const MOST_NAMED = 20;
  const { missing, unmatched } = $derived(report);
  const preview = $derived({
    title: say('stepData.firstRows', { file: titleOf(report) }),
    columns: report.columns.slice(0, MOST_COLUMNS).map((label, j) => ({ key: `c${j}`, label })),
    rows: report.preview.map((row) => Object.fromEntries(row.map((cell, j) => [`c${j}`, cell]))),
  });
  let who = $derived(unmatched[0]?.who);

  function leftOutSentence({ reason, count, examples }: LeftOut): string {
    if (privacy.hidesNames || !examples?.length) return say('stepData.rowsLeftOut', { reason, count });
    return say('stepData.rowsLeftOutSuchAs', { reason, count, examples: quotedList(examples, MOST_NAMED) });
  }

  function absentSentence(): string {
    if (privacy.hidesNames || !term.students) return say('stepData.absent', { count: missing.length });
    const items = missing.map((student) => studentLabel(term.students!, student));
    return say('stepData.absentNamed', { count: missing.length, names: { items, most: MOST_NAMED } });
  }
</script>

<!-- A name can be in any cell, such as a log's description, so the rows are hidden whole. -->
{#if privacy.hidesNames}
  <p class="quiet">{say('stepData.rowsHidden')}</p>
{:else}
  <TableView table={preview} />
{/if}
<ul>
  {#each report.matchedBy as { how, students } (how)}
    <li>{say('stepData.matchedBy', { count: students, how: say(`stepData.how.${how}`) })}</li>
  {/each}
  {#each report.leftOut as leftOut, i (i)}<li>{leftOutSentence(leftOut)}</li>{/each}
  {#if missing.length}<li>{absentSentence()}</li>{/if}
</ul>
{#if who && term.students && !privacy.hidesNames}
  <div class="row">
    <SelectField
      label={say('stepData.notOnRoster', { count: unmatched.length })}
      value={who}
      options={unmatched.map(({ who, rows }) => ({
        value: who,
        label: say('stepData.whoWithRows', { who, rows }),
      }))}
      onchange={(value) => (who = value)}
    />
    {#key who}
      <MatchField
        about={{ term: term.id, column: matchColumn(report.settings.id!), who }}
        students={term.students}
        likely={missing}
      />
    {/key}
  </div>
{/if}
