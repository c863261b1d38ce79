<script lang="ts">
  import { sideBySide } from '../../charts/models/side-by-side';
  import { say } from '../../text/say';
  import Blocks from '../parts/Blocks.svelte';
  import SelectField from '../parts/SelectField.svelte';
  import { workbench } from '../state/workbench.svelte';

  const runs = $derived(workbench.log.runs);
  const options = $derived(runs.map((value) => ({ value, label: value.name })));
  let first = $derived(runs.at(-2)!);
  let second = $derived(runs.at(-1)!);
</script>

<div class="row">
  <SelectField label={say('stepModels.compare')} value={first} {options} onchange={(run) => (first = run)} />
  <SelectField label={say('stepModels.with')} value={second} {options} onchange={(run) => (second = run)} />
</div>
<Blocks blocks={sideBySide(first, second).map((table) => ({ table }))} />
