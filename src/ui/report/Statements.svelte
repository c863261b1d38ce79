<script lang="ts">
  import { ANSWERABLE, LONGEST_STATEMENT, SAFEGUARDS, type Statement } from '../../recipe/statements';
  import { say } from '../../text/say';
  import { statementLabel } from '../../wording/statements';
  import { workbench } from '../state/workbench.svelte';

  const id = $props.id();
  const given = $derived(workbench.draft.report ?? {});

  function write(statement: Statement, text: string): void {
    workbench.edit({ report: { ...given, [statement]: text.trim() || undefined } });
  }
</script>

{#snippet field(statement: Statement, rows: number)}
  <label class="field">
    <span id="{id}-{statement}">{statementLabel(statement)}</span>
    <textarea
      aria-labelledby="{id}-{statement}"
      {rows}
      maxlength={LONGEST_STATEMENT}
      placeholder={say('report.notStated')}
      value={given[statement] ?? ''}
      onchange={({ currentTarget }) => write(statement, currentTarget.value)}></textarea>
  </label>
{/snippet}

<section class="card">
  <h3>{say('stepReport.statements')}</h3>
  <p class="quiet">{say('stepReport.aboutStatements')}</p>
  <div>
    {#each ANSWERABLE as statement (statement)}{@render field(statement, 1)}{/each}
    {#each SAFEGUARDS as statement (statement)}{@render field(statement, 2)}{/each}
  </div>
</section>

<style>
  div {
    display: grid;
    gap: var(--space-2);
  }

  textarea {
    width: 100%;
    resize: vertical;
  }
</style>
