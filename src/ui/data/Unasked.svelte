<!-- What a recipe may have said is to go without a question. -->
<script lang="ts">
  import { say } from '../../text/say';
  import Check from '../parts/Check.svelte';
  import { wordedOptions } from '../parts/options';
  import SelectField from '../parts/SelectField.svelte';
  import { workbench } from '../state/workbench.svelte';

  const { takeProposals, otherColumns } = $derived(workbench.draft);
  const isSet = $derived(!!takeProposals || otherColumns?.knownFrom !== undefined);
  // It stays once it is switched off, so that it can be switched on again.
  let wasUsed = $state(false);

  function labelOf(stage: number | null | undefined): string {
    if (stage === undefined) return say('stepDataSettings.unplaced.asked');
    return stage === null
      ? say('stepDataSettings.unplaced.held')
      : say('stepDataSettings.unplaced.known', { stage });
  }
</script>

{#if isSet || wasUsed}
  <div class="row" onchange={() => (wasUsed = true)}>
    <SelectField
      label={say('stepDataSettings.unplaced')}
      value={otherColumns?.knownFrom}
      options={wordedOptions([...new Set([undefined, null, 0, otherColumns?.knownFrom])], labelOf)}
      onchange={(stage) => workbench.set(['otherColumns', 'knownFrom'], stage)}
    />
    <Check
      label={say('stepDataSettings.takeProposals')}
      checked={!!takeProposals}
      onchange={(isOn) => workbench.edit({ takeProposals: isOn || undefined })}
    />
  </div>
{/if}
