<script lang="ts">
  import { choosingOutcome } from '../../describe/history/changing';
  import type { Reading, TermReport } from '../../describe/reading';
  import { named, namesOf } from '../../roster/columns';
  import type { OutcomeSettings } from '../../roster/settings';
  import { say } from '../../text/say';
  import { outcomeWords } from '../../wording/names';
  import Check from '../parts/Check.svelte';
  import NumberField from '../parts/NumberField.svelte';
  import { optionsOf, orNone, wordedOptions } from '../parts/options';
  import SelectField from '../parts/SelectField.svelte';
  import TextField from '../parts/TextField.svelte';
  import { isAboutOutcome } from '../state/answers';
  import { workbench } from '../state/workbench.svelte';
  import FollowUpForm from './FollowUpForm.svelte';
  import OutcomeSides from './OutcomeSides.svelte';
  import TermState from './TermState.svelte';

  const { data, terms }: { data: Reading; terms: TermReport[] } = $props();

  const MOST_CODES = 30;
  const isAsked = $derived(data.questions.some(isAboutOutcome));
  const outcome = $derived(data.questions.some(({ kind }) => kind === 'outcome') ? undefined : data.outcome);
  const isEndAsked = $derived(data.questions.some(({ kind }) => kind === 'finished' || kind === 'passMark'));
  const column = $derived(outcome && named(data.columns, outcome.column));
  const isMark = $derived(outcome?.passMark !== undefined);
  const candidates = $derived(
    optionsOf(
      namesOf(
        data.columns.filter(
          (each) =>
            (each.glance.kind !== 'identity' && !each.isWorkedOut) || each.mayBeMeasure || each === column,
        ),
      ),
    ),
  );

  const choose = (name: string): void =>
    workbench.answer({ changes: choosingOutcome(data, { column: name }) });

  /** Only what the user has said is kept, so that a change of one thing answers no question about another. */
  function set(changes: Partial<OutcomeSettings>): void {
    const given = workbench.draft.outcome;
    const kept = given && named([{ name: given.column }], outcome!.column) ? given : {};
    workbench.edit({ outcome: { ...kept, column: outcome!.column, ...changes } });
  }
</script>

<section class="card" aria-label={say('stepDataSettings.whatToPredict')}>
  <h3>{say('stepDataSettings.whatToPredict')}</h3>
  <div class="row">
    <SelectField
      label={say('stepDataSettings.outcome')}
      value={column?.name}
      options={column ? candidates : orNone(candidates, undefined, say('stepDataSettings.chooseColumn'))}
      onchange={(name) => name && choose(name)}
    />
    {#if outcome && column && !isAsked}
      {#if column.numeric && column.glance.distinct > 2 && (!isMark || column.glance.distinct <= MOST_CODES)}
        <SelectField
          label={say('stepDataSettings.numbersAre')}
          value={isMark}
          options={wordedOptions([true, false], (is) =>
            say(is ? 'stepDataSettings.areMarks' : 'stepDataSettings.areCodes'),
          )}
          onchange={(is) => workbench.edit({ outcome: { column: column.name, atRisk: is ? undefined : [] } })}
        />
      {/if}
      {#if isMark}
        <NumberField
          label={say('stepDataSettings.passMark')}
          value={outcome.passMark}
          onchange={(passMark) =>
            passMark === undefined ? set({ passMark, atRisk: undefined }) : set({ passMark })}
        />
        {#if !outcome.atRisk}
          <NumberField
            label={say('stepDataSettings.top')}
            value={outcome.scale?.[1]}
            min={0}
            placeholder={say('stepDataSettings.asFound')}
            onchange={(top) => set({ scale: top === undefined ? undefined : [0, top] })}
          />
        {/if}
        <Check
          label={say('stepDataSettings.lowerIsBetter')}
          checked={!!outcome.lowerIsBetter}
          onchange={(isOn) => set({ lowerIsBetter: isOn || undefined })}
        />
      {:else if outcome.atRisk}
        <TextField
          label={say('stepDataSettings.outcomeName')}
          value={outcomeWords({ recipe: { outcome } })}
          onchange={(name) => set({ name })}
        />
      {/if}
    {/if}
  </div>
  {#if isAsked}
    <p class="quiet">{say('stepDataSettings.restIsAsked')}</p>
  {:else if outcome && column && (isMark || outcome.atRisk) && outcome.event !== 'left'}
    <!-- The event's name is worked out afresh from the sides. -->
    <OutcomeSides {outcome} {column} onchange={(sides) => set({ ...sides, event: undefined })} />
  {/if}
  {#if data.settings && !isAsked}<FollowUpForm settings={data.settings} />{/if}
  {#if !isEndAsked && !data.history}
    <div class="row">
      {#each terms as { id, position } (id)}<TermState {position} />{/each}
    </div>
  {/if}
</section>
