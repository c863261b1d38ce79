<script lang="ts">
  import { say } from '../../text/say';
  import { optionsOf, orNone } from '../parts/options';
  import SelectField from '../parts/SelectField.svelte';
  import { workbench } from '../state/workbench.svelte';
  import { courseColumns, type ListedColumn } from './column-roles';

  const { columns, course }: { columns: ListedColumn[]; course: string | null } = $props();

  const names = $derived(courseColumns(columns, course));
</script>

{#if names.length}
  <div class="row">
    <SelectField
      label={say('courses.column')}
      value={course}
      options={orNone(optionsOf(names), null)}
      onchange={(name) => workbench.answer({ changes: [[['course'], name]] })}
    />
    <p class="quiet">{say('courses.columnHelp')}</p>
  </div>
{/if}
