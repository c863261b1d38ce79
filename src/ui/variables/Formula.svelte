<script lang="ts">
  import { columnLetters, spreadsheet, sqlite, sqlServer } from '../../export/formula/dialects';
  import { exportableSpec, writeFormula } from '../../export/formula/formula';
  import type { Predictor } from '../../model/predictor';
  import type { RunSpec } from '../../study/fit/spec';
  import { predictorOf } from '../../study/fits';
  import type { Study } from '../../study/study';
  import { message } from '../../text/message';
  import { say, worded } from '../../text/say';
  import { labelled } from '../parts/options';
  import { saveFile } from '../save-file';
  import { Analysis } from '../state/analysis.svelte';
  import { privacy } from '../state/privacy.svelte';
  import Pending from '../parts/Pending.svelte';
  import SelectField from '../parts/SelectField.svelte';

  const { study, spec }: { study: Study; spec: RunSpec } = $props();

  const LANGUAGES = {
    sqlServer: message('stepVariables.language.sqlServer'),
    sqlite: message('stepVariables.language.sqlite'),
    spreadsheet: message('stepVariables.language.spreadsheet'),
  };
  const LONGEST_IN_EXCEL = 8192;
  let language = $state<keyof typeof LANGUAGES>('sqlServer');
  const exportable = $derived(exportableSpec(study, spec.stage));
  const hasLevels = $derived(study.roster.variables.some(({ use, levels }) => use === 'predictor' && levels));

  function written(
    own: Study,
    predictor: Predictor,
    chosen: typeof language,
  ): { text: string; columns: string[] } {
    const columns: string[] = [];
    return {
      text: writeFormula(own, predictor, { sqlServer, sqlite, spreadsheet: spreadsheet(columns) }[chosen]),
      columns,
    };
  }

  function pasteAdvice(columns: string[]): string {
    if (!columns.length) return say('stepVariables.pasteAnywhere');
    const items = columns.map((name, place) =>
      message('stepVariables.sheetColumn', { name, letters: columnLetters(place) }),
    );
    return say('stepVariables.paste', { columns: { items } });
  }

  const formula = new Analysis((signal) => {
    const [own, chosen] = [study, language];
    return predictorOf(own, exportable.spec, signal).then((predictor) => written(own, predictor, chosen));
  });
</script>

<p>
  {study.roster.outcome.kind === 'mark'
    ? say('stepVariables.formulaOfMark')
    : say('stepVariables.formulaOfRisk')}
</p>
{#each exportable.changes.map(worded) as change (change)}<p class="notice warning">{change}</p>{/each}
<div class="row">
  <SelectField
    label={say('stepVariables.writeItAs')}
    value={language}
    options={labelled(LANGUAGES)}
    onchange={(value) => (language = value)}
  />
</div>
<Pending of={formula} doing={say('stepVariables.fittingTheModel')}>
  {#snippet children({ text, columns })}
    {#if language === 'spreadsheet'}
      <p>
        {pasteAdvice(columns)}
      </p>
      {#if text.length > LONGEST_IN_EXCEL}
        <p class="notice warning" role="status">
          {say('stepVariables.tooLongForExcel', { count: text.length, most: LONGEST_IN_EXCEL })}
        </p>
      {/if}
    {:else}
      <p>
        {say('stepVariables.aboutSql')}
      </p>
    {/if}
    {#if privacy.hidesNames && hasLevels}<p class="quiet">{say('stepVariables.formulaHidden')}</p>{:else}
      <label class="field">
        <span>{say('stepVariables.theModel')}</span><textarea readonly rows="12" value={text}></textarea>
      </label>
    {/if}
    <button
      onclick={() =>
        saveFile(
          language === 'spreadsheet' ? 'earlymark-formula.txt' : 'earlymark-model.sql',
          new Blob([text]),
        )}
    >
      {say('stepVariables.downloadModelAsText')}
    </button>
  {/snippet}
</Pending>

<style>
  textarea {
    font: 0.8rem monospace;
  }
</style>
