<script lang="ts">
  import type { FileReport } from '../../describe/reading';
  import { termsWithout, withTableCopied, withTableInNewTerm, withTableMoved } from '../../project/move';
  import { say } from '../../text/say';
  import { orNone, wordedOptions } from '../parts/options';
  import SelectField from '../parts/SelectField.svelte';
  import { workbench } from '../state/workbench.svelte';

  const { report }: { report: FileReport } = $props();

  const NEW_TERM = -1;
  const { terms } = $derived(workbench.draft);
  const others = $derived(termsWithout(workbench.inputs, report));
  const options = $derived(wordedOptions(others, (position) => terms[position].name));
  const newTerm = $derived({ value: NEW_TERM, label: say('stepData.newTerm') });

  function move(to: number | undefined): void {
    if (to === NEW_TERM) workbench.change((inputs) => withTableInNewTerm(inputs, report));
    else if (to !== undefined) workbench.change((inputs) => withTableMoved(inputs, report, to));
  }

  function copy(to: number | undefined): void {
    if (to !== undefined) workbench.change((inputs) => withTableCopied(inputs, report, to));
  }
</script>

<!-- Each list is an action, and goes back to its prompt once the terms have changed. -->
{#key terms}
  <div class="row">
    <SelectField
      label={say('stepData.moveTo')}
      value={undefined}
      options={orNone([...options, newTerm], undefined, say('stepData.chooseTerm'))}
      onchange={move}
    />
    {#if others.length && !report.listsStudents}
      <SelectField
        label={say('stepData.alsoUseIn')}
        value={undefined}
        options={orNone(options, undefined, say('stepData.chooseTerm'))}
        onchange={copy}
      />
    {/if}
  </div>
{/key}
