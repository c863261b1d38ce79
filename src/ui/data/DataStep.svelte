<script lang="ts">
  import { ledgerTable } from '../../charts/data';
  import { unusedFiles, withoutModel } from '../../project/terms';
  import { titleOf } from '../../roster/columns';
  import { say, worded } from '../../text/say';
  import { evidenceSentence, hasPredictors, studentCount, studySentence } from '../../wording/reading';
  import Disclosure from '../parts/Disclosure.svelte';
  import FileButton from '../parts/FileButton.svelte';
  import GivenAnswers from '../parts/GivenAnswers.svelte';
  import OpenQuestions from '../parts/OpenQuestions.svelte';
  import TableView from '../parts/TableView.svelte';
  import { isAboutOutcome } from '../state/answers';
  import { openFiles } from '../state/open-files';
  import { discreet } from '../state/privacy.svelte';
  import { workbench } from '../state/workbench.svelte';
  import AsHistory from './AsHistory.svelte';
  import ByHand from './ByHand.svelte';
  import Checks from './Checks.svelte';
  import ColumnList from './ColumnList.svelte';
  import ExpertSettings from './ExpertSettings.svelte';
  import FileCard from './FileCard.svelte';
  import FirstTerm from './FirstTerm.svelte';
  import HistoryForm from './HistoryForm.svelte';
  import OutcomeForm from './OutcomeForm.svelte';
  import Population from './Population.svelte';
  import TermDates from './TermDates.svelte';
  import TermItems from './TermItems.svelte';
  import Unasked from './Unasked.svelte';
  import UnusedFiles from './UnusedFiles.svelte';
  import WorkedOut from './WorkedOut.svelte';

  const { data, inputs, draft, study, readiness } = $derived(workbench);
  const question = $derived(readiness?.questions[0]);
  // Some would count students by an outcome that is only the likeliest.
  const notes = $derived(readiness?.questions.some(isAboutOutcome) ? [] : (data?.notes ?? []));
  const hasSeveralTerms = $derived(draft.terms.length > 1 || !!inputs.model);
  // The reading lags behind an edit that removes a term.
  const terms = $derived(data?.terms.filter(({ position }) => position < draft.terms.length) ?? []);
</script>

{#if study}
  <div class="opening">
    <p class="answer">{studySentence(study.recipe, study.roster, !!inputs.model)}</p>
    {#if !inputs.model && !study.recipe.isBySigns && hasPredictors(study.roster)}<p>
        {evidenceSentence(study.recipe, study.roster)}
      </p>{/if}
    <GivenAnswers />
  </div>
{:else if question && data?.roster}
  <p class="answer">{say('stepData.study.open', { students: studentCount(data.roster) })}</p>
{/if}
<OpenQuestions />
{#if inputs.model}
  <p class="notice">
    {say('stepData.modelOpen')}
    <button class="link" onclick={() => workbench.change(withoutModel)}>{say('stepData.closeModel')}</button>
  </p>
{/if}
{#if data}
  <Checks checks={readiness!.checks} />
  {#if !inputs.model && terms.length && data.columns.length}
    <!-- The form that asks about the columns is a list of them already. -->
    {#if !question?.form || !['columns', 'marks'].includes(question.kind)}<ColumnList {data} />{/if}
    {#if data.settings?.isBySigns}
      <FirstTerm settings={data.settings} {terms} />
    {:else}
      <OutcomeForm {data} {terms} />
      <HistoryForm {data} />
    {/if}
  {/if}
  {#each terms as term (term.id)}
    <section class="card">
      <h3>{hasSeveralTerms ? draft.terms[term.position].name : say('stepData.files')}</h3>
      {#each data.files.filter((file) => file.term === term.position) as report (`${titleOf(report)} ${report.entry}`)}
        <FileCard {report} {term} />
      {/each}
      {#if !data.history}<TermDates {term} isOneOfMany={hasSeveralTerms} /><TermItems {term} />{/if}
    </section>
  {/each}
  <UnusedFiles files={unusedFiles(inputs)} />
  {#if !inputs.model && terms.length && !data.history}
    <div class="row">
      <FileButton label={say('stepData.addRunning')} onfiles={(files) => openFiles(files, 'running')} />
      <FileButton label={say('stepData.addFinished')} onfiles={(files) => openFiles(files, 'finished')} />
    </div>
  {/if}
  {#if terms.length || inputs.notes.length || inputs.byHand.matches.length}
    <section class="card">
      <h3>{say('stepData.howRead')}</h3>
      <ul>
        {#each notes as note, i (i)}<li>{worded(discreet(note))}</li>{/each}
      </ul>
      {#if !inputs.model}<Unasked /><AsHistory {data} />{/if}
      <ByHand {data} />
      {#if data.proposals.length}
        <Disclosure summary={say('stepData.workedOut')}>
          <WorkedOut proposals={data.proposals} />
        </Disclosure>
      {/if}
      <Disclosure summary={say('stepData.ledger')}>
        <TableView table={ledgerTable(data.files)} untitled />
      </Disclosure>
      {#if data.columns.length}
        <Disclosure summary={say('stepData.expert')}>
          {#if !inputs.model}<ExpertSettings {data} />{/if}
          <Population
            exclusions={data.exclusions}
            columns={data.columns.filter(
              ({ levels, name }) => levels.length > 1 && name !== data.outcome?.column,
            )}
          />
        </Disclosure>
      {/if}
    </section>
  {/if}
{/if}

<style>
  .opening {
    display: grid;
    gap: var(--space-1);
  }

  .opening p:not(.answer) {
    max-width: none;
    color: var(--quiet);
  }
</style>
