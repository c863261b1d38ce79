<script lang="ts">
  import { isRunning } from '../../roster/settings';
  import { say } from '../../text/say';
  import { wordedOptions } from '../parts/options';
  import SelectField from '../parts/SelectField.svelte';
  import { workbench } from '../state/workbench.svelte';

  const { position }: { position: number } = $props();

  const { terms } = $derived(workbench.draft);
</script>

<SelectField
  label={terms.length > 1
    ? say('stepDataSettings.stateOfTerm', { term: terms[position].name })
    : say('stepDataSettings.stateOfOnlyTerm')}
  value={isRunning(terms[position])}
  options={wordedOptions([false, true], (isOn) =>
    say(isOn ? 'stepDataSettings.running' : 'stepDataSettings.finished'),
  )}
  onchange={(isOn) => workbench.set(['terms', position, 'asOf'], isOn)}
/>
