<script lang="ts">
  import { ledgerTable } from '../../charts/data';
  import { sum } from '../../numeric/summary';
  import { titleOf } from '../../roster/columns';
  import { counted, quoted, whole } from '../../text/format';
  import Disclosure from '../parts/Disclosure.svelte';
  import FileButton from '../parts/FileButton.svelte';
  import TableView from '../parts/TableView.svelte';
  import { openTerm } from '../state/open-files';
  import { workbench } from '../state/workbench.svelte';
  import ExpertSettings from './ExpertSettings.svelte';
  import FileCard from './FileCard.svelte';
  import KnownFrom from './KnownFrom.svelte';
  import OutcomeForm from './OutcomeForm.svelte';
  import Population from './Population.svelte';
  import Questions from './Questions.svelte';
  import TermDates from './TermDates.svelte';

  const { data, inputs } = $derived(workbench);
  const answer = $derived.by(() => {
    if (!data?.roster || !data.settings) return '';
    const { ids, outcome, stages } = data.roster;
    if (inputs.model)
      return `${counted(ids.length, 'student is', 'students are')} ready to be scored by the saved model.`;
    const known = outcome.values.filter(Number.isFinite);
    const { column, name } = data.settings.outcome;
    const whose =
      outcome.kind === 'mark'
        ? `${whole(known.length)} with a mark in ${quoted(column)}`
        : `${whole(known.length)} with a known outcome, of whom ${whole(sum(known))} ${name}`;
    return `Found ${counted(ids.length, 'student')}, ${whose}. Run will test predictions at ${counted(stages.length, 'stage')}.`;
  });
</script>

{#if data}
  {#if answer}<p class="answer">{answer}</p>{/if}
  <Questions {data} />
  {#each data.terms.length ? data.terms : [undefined] as term, t (t)}
    <section class="card">
      <h3>{term && (data.terms.length > 1 || inputs.model) ? term.settings.name : 'Files'}</h3>
      {#each data.files.filter((file) => (file.term ?? Math.max(0, data.terms.length - 1)) === t) as report (titleOf(report))}
        <FileCard {report} {data} />
      {/each}
      {#if term}<TermDates {term} position={t} isOneOfMany={data.terms.length > 1 || !!inputs.model} />{/if}
    </section>
  {/each}
  {#if !inputs.model}
    <div class="row">
      <FileButton label="Add the running term’s files" onfiles={(files) => openTerm(files, true)} />
      <FileButton label="Add another finished term" onfiles={(files) => openTerm(files, false)} />
    </div>
    {#if data.columns.length}
      <OutcomeForm {data} />
      <KnownFrom {data} />
    {/if}
  {/if}
  <section class="card">
    {#if data.notes.length}
      <ul>
        {#each data.notes as note, i (i)}<li>{note}</li>{/each}
      </ul>
    {/if}
    <Disclosure summary="Ledger: what became of every row">
      <TableView table={ledgerTable(data.files)} untitled />
    </Disclosure>
    {#if data.columns.length}
      <Disclosure summary="Expert settings">
        {#if !inputs.model}<ExpertSettings {data} />{/if}
        <Population
          columns={data.columns.filter(({ levels, use }) => levels.length > 1 && use !== 'outcome')}
        />
      </Disclosure>
    {/if}
  </section>
{:else if inputs.model && !inputs.files.length}
  <p class="answer">The saved model is open. Add the running term’s files to score its students.</p>
{/if}
