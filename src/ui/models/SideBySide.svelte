<script lang="ts">
  import { sideBySide } from '../../charts/models/side-by-side';
  import { say } from '../../text/say';
  import { summariseRun } from '../../wording/run-summary';
  import Blocks from '../parts/Blocks.svelte';
  import SelectField from '../parts/SelectField.svelte';
  import { workbench } from '../state/workbench.svelte';

  const logged = $derived(workbench.log.runs);
  /** Some settings change a run's answer without a new run, so the one on show is summed up as it stands. */
  const runs = $derived.by(() => {
    const { isFinished, results } = workbench;
    if (!isFinished || !results) return logged;
    return logged.with(-1, summariseRun(logged.at(-1)!.name, results.study, results.evidence));
  });
  const options = $derived(runs.map(({ name }, value) => ({ value, label: name })));
  let first = $derived(logged.length - 2);
  let second = $derived(logged.length - 1);
</script>

<div class="row">
  <SelectField
    label={say('stepModels.compare')}
    value={first}
    {options}
    onchange={(place) => (first = place)}
  />
  <SelectField
    label={say('stepModels.with')}
    value={second}
    {options}
    onchange={(place) => (second = place)}
  />
</div>
<Blocks blocks={sideBySide(runs[first], runs[second])} />
