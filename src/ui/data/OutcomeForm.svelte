<script lang="ts">
  import type { Reading } from '../../describe/reading';
  import { levelKey } from '../../roster/cells';
  import { named, namesOf } from '../../roster/columns';
  import type { OutcomeSettings } from '../../roster/settings';
  import { say } from '../../text/say';
  import { outcomeWords } from '../../wording/names';
  import NumberField from '../parts/NumberField.svelte';
  import { optionsOf, toggled, wordedOptions } from '../parts/options';
  import SelectField from '../parts/SelectField.svelte';
  import TextField from '../parts/TextField.svelte';
  import { workbench } from '../state/workbench.svelte';

  const { data }: { data: Reading } = $props();

  const SIDES = ['atRisk', 'notAtRisk', 'unsettled'] as const;
  type Side = (typeof SIDES)[number];

  const { outcome } = $derived(data);
  const isAsked = $derived(
    data.questions.some(({ kind }) => ['outcome', 'atRisk', 'passMark'].includes(kind)),
  );
  const levels = $derived(named(data.columns, outcome?.column ?? '')?.levels ?? []);

  /** Only what the user has said is kept, so that a change of one thing answers no question about another. */
  function set(changes: Partial<OutcomeSettings>): void {
    const given = workbench.draft.outcome;
    const kept = given && named([{ name: given.column }], outcome!.column) ? given : {};
    workbench.edit({ outcome: { ...kept, column: outcome!.column, ...changes } });
  }

  function sideOf(level: string): Side {
    const holds = (side: 'atRisk' | 'notAtRisk'): boolean =>
      !!outcome?.[side]?.map(levelKey).includes(levelKey(level));
    return (['atRisk', 'notAtRisk'] as const).find(holds) ?? 'unsettled';
  }

  function setSide(level: string, side: Side): void {
    const those = (wanted: Side): string[] =>
      toggled(
        levels.map((each) => each.level).filter((each) => sideOf(each) === wanted),
        level,
        side === wanted,
      );
    set({ atRisk: those('atRisk'), notAtRisk: those('notAtRisk'), event: undefined });
  }
</script>

<section class="card">
  <h3>{say('stepDataSettings.whatToPredict')}</h3>
  {#if isAsked}<p class="quiet">{say('stepDataSettings.onlyLikeliest')}</p>{/if}
  <div class="row">
    <SelectField
      label={say('stepDataSettings.outcome')}
      value={outcome?.column}
      options={optionsOf(namesOf(data.columns))}
      onchange={(column) => workbench.edit({ outcome: { column: column! } })}
    />
    {#if outcome?.atRisk}
      <TextField
        label={say('stepDataSettings.outcomeName')}
        value={outcomeWords({ recipe: { outcome } })}
        onchange={(name) => set({ name })}
      />
    {:else if outcome}
      <NumberField
        label={say('stepDataSettings.passMark')}
        value={outcome.passMark}
        onchange={(passMark) => set({ passMark })}
      />
      <NumberField
        label={say('stepDataSettings.top')}
        value={outcome.scale?.[1]}
        min={0}
        placeholder={say('stepDataSettings.asFound')}
        onchange={(top) => set({ scale: top === undefined ? undefined : [0, top] })}
      />
    {/if}
  </div>
  {#if outcome?.atRisk}
    <div class="row">
      {#each levels as each (each.level)}
        <SelectField
          label={say('stepDataSettings.level', each)}
          value={sideOf(each.level)}
          options={wordedOptions(SIDES, (side) => say(`stepDataSettings.side.${side}`))}
          onchange={(side) => setSide(each.level, side)}
        />
      {/each}
    </div>
  {/if}
</section>
