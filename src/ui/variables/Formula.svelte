<script lang="ts">
  import { columnLetters, spreadsheet, sqlite, sqlServer } from '../../export/formula/dialects';
  import { exportableSpec, writeFormula } from '../../export/formula/formula';
  import type { RunSpec } from '../../study/fit/fit';
  import type { Predictor } from '../../study/fit/predictor';
  import type { Study } from '../../study/runner';
  import { whole } from '../../text/format';
  import { labelled } from '../parts/options';
  import Pending from '../parts/Pending.svelte';
  import SelectField from '../parts/SelectField.svelte';
  import { saveFile } from '../save-file';
  import { Analysis } from '../state/analysis.svelte';

  const { study, spec }: { study: Study; spec: RunSpec } = $props();

  const LANGUAGES = {
    sqlServer: 'SQL for SQL Server, which Slate uses',
    sqlite: 'SQL for SQLite',
    spreadsheet: 'A spreadsheet formula',
  };
  const LONGEST_IN_EXCEL = 8192;
  let language = $state<keyof typeof LANGUAGES>('sqlServer');
  const exportable = $derived(exportableSpec(study, spec.stage));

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

  const formula = new Analysis((signal) => {
    const [own, chosen] = [study, language];
    return own
      .cached('fitModel', { spec: exportable.spec, split: 'all' }, { signal })
      .then((predictor) => written(own, predictor, chosen));
  });
</script>

<p>
  This is the linear model, fitted on every student with an outcome. It gives {study.roster.outcome.kind ===
  'mark'
    ? 'the predicted mark'
    : 'the calibrated risk'}, from the values as they stood at that stage.
</p>
{#each exportable.changes as change (change)}<p class="notice warning">{change}</p>{/each}
<div class="row">
  <SelectField
    label="Write it as"
    value={language}
    options={labelled(LANGUAGES)}
    onchange={(value) => (language = value)}
  />
</div>
<Pending of={formula} doing="Fitting the model">
  {#snippet children({ text, columns })}
    {#if language === 'spreadsheet'}
      <p>
        Paste it into row 2 of a sheet with these columns: {columns
          .map((name, place) => `${columnLetters(place)} is “${name}”`)
          .join('; ') || 'any'}.
      </p>
      {#if text.length > LONGEST_IN_EXCEL}
        <p class="notice warning" role="status">
          It has {whole(text.length)} characters, and Excel takes {whole(LONGEST_IN_EXCEL)}. Use the SQL, or
          select fewer variables under “Choose”.
        </p>
      {/if}
    {:else}
      <p>
        It reads a table called “students”, with the columns of your file and NULL for a blank number or date.
      </p>
    {/if}
    <label class="field"><span>The model</span><textarea readonly rows="12" value={text}></textarea></label>
    <button
      onclick={() =>
        saveFile(
          language === 'spreadsheet' ? 'earlymark-formula.txt' : 'earlymark-model.sql',
          new Blob([text]),
        )}
    >
      Download the model as text
    </button>
  {/snippet}
</Pending>

<style>
  textarea {
    font: 0.8rem monospace;
  }
</style>
