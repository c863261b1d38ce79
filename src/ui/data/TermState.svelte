<script lang="ts">
  import { isRunning } from '../../roster/settings';
  import { say } from '../../text/say';
  import { wordedOptions } from '../parts/options';
  import SelectField from '../parts/SelectField.svelte';
  import { workbench } from '../state/workbench.svelte';

  const { position }: { position: number } = $props();

  const { terms } = $derived(workbench.draft);
  // A log alone has no outcome, so it is running without anyone's saying so.
  const isTakenAsRunning = $derived(
    !!workbench.data?.terms.find((term) => term.position === position)?.covers &&
      workbench.readiness?.status === 'ready',
  );
</script>

<SelectField
  label={terms.length > 1
    ? say('stepDataSettings.stateOfTerm', { term: terms[position].name })
    : say('stepDataSettings.stateOfOnlyTerm')}
  value={terms[position].asOf === undefined ? isTakenAsRunning : isRunning(terms[position])}
  options={wordedOptions([false, true], (isOn) =>
    say(isOn ? 'stepDataSettings.running' : 'stepDataSettings.finished'),
  )}
  onchange={(isOn) => workbench.set(['terms', position, 'asOf'], isOn)}
/>
