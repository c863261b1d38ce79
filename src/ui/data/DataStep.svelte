<script lang="ts">
  import { ledgerTable } from '../../charts/data';
  import { unusedFiles, withoutModel } from '../../project/terms';
  import { titleOf } from '../../roster/columns';
  import { say, worded } from '../../text/say';
  import { studySentence } from '../../wording/reading';
  import Disclosure from '../parts/Disclosure.svelte';
  import FileButton from '../parts/FileButton.svelte';
  import OpenQuestions from '../parts/OpenQuestions.svelte';
  import TableView from '../parts/TableView.svelte';
  import { openFiles } from '../state/open-files';
  import { workbench } from '../state/workbench.svelte';
  import ByHand from './ByHand.svelte';
  import Checks from './Checks.svelte';
  import ExpertSettings from './ExpertSettings.svelte';
  import FileCard from './FileCard.svelte';
  import KnownFrom from './KnownFrom.svelte';
  import OutcomeForm from './OutcomeForm.svelte';
  import Population from './Population.svelte';
  import TermDates from './TermDates.svelte';
  import UnusedFiles from './UnusedFiles.svelte';

  const { data, inputs, draft, study, readiness } = $derived(workbench);
  const hasSeveralTerms = $derived(draft.terms.length > 1 || !!inputs.model);
  // The reading lags behind an edit that removes a term.
  const terms = $derived(data?.terms.filter(({ position }) => position < draft.terms.length) ?? []);
</script>

{#if study}<p class="answer">{studySentence(study.recipe, study.roster, !!inputs.model)}</p>{/if}
<OpenQuestions />
{#if inputs.model}
  <p class="notice">
    {say('stepData.modelOpen')}
    <button class="link" onclick={() => workbench.change(withoutModel)}>{say('stepData.closeModel')}</button>
  </p>
{/if}
{#if data}
  <Checks checks={readiness!.checks} />
  {#each terms as term (term.id)}
    <section class="card">
      <h3>{hasSeveralTerms ? draft.terms[term.position].name : say('stepData.files')}</h3>
      {#each data.files.filter((file) => file.term === term.position) as report (`${titleOf(report)} ${report.entry}`)}
        <FileCard {report} {term} />
      {/each}
      <TermDates {term} isOneOfMany={hasSeveralTerms} />
    </section>
  {/each}
  <UnusedFiles files={unusedFiles(inputs)} />
  {#if !inputs.model && terms.length}
    <div class="row">
      <FileButton label={say('stepData.addRunning')} onfiles={(files) => openFiles(files, 'running')} />
      <FileButton label={say('stepData.addFinished')} onfiles={(files) => openFiles(files, 'finished')} />
    </div>
    {#if data.columns.length}<OutcomeForm {data} />{/if}
    {#if data.settings && data.roster}<KnownFrom {data} />{/if}
  {/if}
  {#if terms.length || inputs.notes.length || inputs.byHand.matches.length}
    <section class="card">
      <h3>{say('stepData.howRead')}</h3>
      <ul>
        {#each data.notes as note, i (i)}<li>{worded(note)}</li>{/each}
      </ul>
      <ByHand {data} />
      {#if data.proposals.length}
        <Disclosure summary={say('stepData.workedOut')}>
          <ul>
            {#each data.proposals as { evidence }, i (i)}<li>{worded(evidence)}</li>{/each}
          </ul>
        </Disclosure>
      {/if}
      <Disclosure summary={say('stepData.ledger')}>
        <TableView table={ledgerTable(data.files)} untitled />
      </Disclosure>
      {#if data.columns.length}
        <Disclosure summary={say('stepData.expert')}>
          {#if !inputs.model}<ExpertSettings {data} />{/if}
          <Population
            columns={data.columns.filter(
              ({ levels, name }) => levels.length > 1 && name !== data.outcome?.column,
            )}
          />
        </Disclosure>
      {/if}
    </section>
  {/if}
{/if}
