<script lang="ts">
  import type { ReadRoster } from '../../project/roster-request';
  import { flagChanges } from '../../recipe/edit';
  import { MOST_WORKERS } from '../../recipe/schema';
  import { namesOf } from '../../roster/columns';
  import { say } from '../../text/say';
  import Check from '../parts/Check.svelte';
  import CheckList from '../parts/CheckList.svelte';
  import NumberField from '../parts/NumberField.svelte';
  import { numbersIn, optionsOf, orNone } from '../parts/options';
  import SelectField from '../parts/SelectField.svelte';
  import { LAST_STAGE } from '../parts/StageField.svelte';
  import TextField from '../parts/TextField.svelte';
  import { workbench } from '../state/workbench.svelte';
  import Testing from './Testing.svelte';

  const { data }: { data: ReadRoster } = $props();

  const { settings, roster } = $derived(data);
  const offered = $derived(
    roster?.variables.filter(({ use }) => use !== 'design' && use !== 'ignored') ?? [],
  );
  const audited = $derived(namesOf(offered.filter(({ isProtected }) => isProtected)));
  const delays = $derived(roster?.marks ? (['gradebook', 'marksTable'] as const) : (['gradebook'] as const));

  function setStages(text?: string): void {
    const stages = numbersIn(text).filter(
      (stage) => Number.isInteger(stage) && stage >= 0 && stage <= LAST_STAGE,
    );
    workbench.edit({ stages: stages.length ? stages : undefined });
  }
</script>

<div class="row">
  <TextField
    label={say('stepDataSettings.stages')}
    value={roster?.stages.map(({ number }) => number).join(', ')}
    onchange={setStages}
  />
  <!-- A term with dated activity has this box under its chart. -->
  {#if data.terms.length === 1 && !data.terms[0].days.length}
    {const { position, start } = $derived(data.terms[0])}
    <TextField
      label={say('stepDataSettings.start')}
      type="date"
      value={start}
      onchange={(date) => workbench.set(['terms', position, 'start'], date)}
    />
  {/if}
  {#each delays as kind (kind)}
    <NumberField
      label={say(kind === 'gradebook' ? 'stepDataSettings.delay' : 'stepDataSettings.tableDelay')}
      value={settings?.markingDelay[kind]}
      min={0}
      max={365}
      whole
      onchange={(days) => workbench.set(['markingDelay', kind], days)}
    />
  {/each}
  <SelectField
    label={say('stepDataSettings.leftAt')}
    value={(settings ?? workbench.draft).leftAt ?? null}
    options={orNone(optionsOf(namesOf(data.columns)), null)}
    onchange={(leftAt) => workbench.edit({ leftAt })}
  />
  <NumberField
    label={say('stepDataSettings.seed')}
    value={workbench.readiness?.recipe?.seed}
    whole
    onchange={(seed) => workbench.edit({ seed })}
  />
  <NumberField
    label={say('stepDataSettings.workers')}
    value={workbench.workers}
    min={1}
    max={MOST_WORKERS}
    whole
    onchange={(workers) => workbench.edit({ workers })}
  />
</div>
<Testing {data} />
<CheckList
  label={say('stepDataSettings.protected')}
  chosen={audited}
  options={optionsOf(namesOf(offered))}
  onchange={(names) => workbench.answer({ changes: flagChanges('protected', audited, names) })}
/>
<Check
  label={say('stepDataSettings.predictWithProtected')}
  checked={!!settings?.predictWithProtected}
  onchange={(isOn) => workbench.edit({ predictWithProtected: isOn })}
/>
