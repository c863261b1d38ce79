<script lang="ts">
  import type { Choice, ItemGroup } from '../../describe/question';
  import { say, worded } from '../../text/say';
  import { placeOfOption, sharedOptions, type ItemPick } from './form-picks';
  import GlanceView from './GlanceView.svelte';
  import SelectField from './SelectField.svelte';
  import { LAST_STAGE } from './StageField.svelte';

  interface Props {
    group: ItemGroup;
    picks: ItemPick[];
    /** Whether each option goes to just one item, so that choosing it swaps two. */
    isOrder: boolean;
    /** Whether no one option could suit all the items. */
    areUnlike: boolean;
    onchange(picks: ItemPick[]): void;
  }

  const { group, picks, isOrder, areUnlike, onchange }: Props = $props();

  const MOST_UNFOLDED = 12;
  const SHOWN_FOLDED = 6;
  const id = $props.id();
  const { items } = $derived(group);
  let isUnfolded = $state(false);
  // A stage that is still to be given must be in sight.
  const lacksStage = $derived(
    picks.some(({ option, typed }, i) => items[i].options[option].entry && typed === undefined),
  );
  const isFolded = $derived(!isUnfolded && !lacksStage && !isOrder && items.length > MOST_UNFOLDED);
  const shared = $derived(items.length > 1 && !areUnlike ? sharedOptions(group) : []);
  const common = $derived(
    shared.find((option) =>
      items.every(({ options }, i) => placeOfOption(options, option) === picks[i].option),
    ),
  );
  const commonTyped = $derived(
    picks.every(({ typed }) => typed === picks[0].typed) ? picks[0].typed : undefined,
  );

  function pick(item: number, option: number): void {
    const next = picks.with(item, { ...picks[item], option });
    const holder = picks.findIndex((each) => each.option === option);
    onchange(isOrder ? next.with(holder, picks[item]) : next);
  }

  function pickAll(option: Choice | undefined): void {
    if (option)
      onchange(picks.map((each, i) => ({ ...each, option: placeOfOption(items[i].options, option) })));
  }
</script>

{#snippet stageBox(
  label: string,
  value: number | undefined,
  isNeeded: boolean,
  ontype: (typed: number) => void,
)}
  <input
    type="number"
    aria-label={label}
    min="0"
    max={LAST_STAGE}
    required={isNeeded}
    {value}
    onchange={({ currentTarget: box }) => box.value && box.validity.valid && ontype(box.valueAsNumber)}
  />
{/snippet}

<div class="group bare" role="group" aria-labelledby={id}>
  <div class="line head">
    <p {id}>{worded(group.reason)}</p>
    {#if shared.length}
      <div class="controls">
        <span class="quiet" aria-hidden="true">{say('stepData.all', { count: items.length })}</span>
        <SelectField
          label={say('stepData.setAll', { count: items.length })}
          value={common}
          options={[
            ...(common ? [] : [{ value: undefined, label: say('stepData.mixed') }]),
            ...shared.map((option) => ({ value: option, label: worded(option.label) })),
          ]}
          onchange={pickAll}
        />
        {#if common?.entry}
          {@render stageBox(
            say('stepData.entryOfAll', { entry: common.entry.label }),
            commonTyped,
            false,
            (typed) => onchange(picks.map((each) => ({ ...each, typed }))),
          )}
        {/if}
      </div>
    {/if}
  </div>
  {#each isFolded ? items.slice(0, SHOWN_FOLDED) : items as { label, glance, notes = [], options }, i (i)}
    {const { entry } = $derived(options[picks[i].option])}
    <div class="line">
      <div class="name">
        {worded(label)}
        {#each notes as note, n (n)}<p class="quiet">{worded(note)}</p>{/each}
      </div>
      {#if glance}<div class="seen"><GlanceView {glance} /></div>{/if}
      <div class="controls">
        <SelectField
          label={worded(label)}
          value={picks[i].option}
          options={options.map((option, value) => ({ value, label: worded(option.label) }))}
          onchange={(option) => pick(i, option)}
        />
        {#if entry}
          {@render stageBox(
            say('stepData.entryOf', { name: label, entry: entry.label }),
            picks[i].typed,
            true,
            (typed) => onchange(picks.with(i, { ...picks[i], typed })),
          )}
        {/if}
      </div>
    </div>
  {/each}
  {#if isFolded}
    <div class="line">
      <button type="button" class="link" onclick={() => (isUnfolded = true)}>
        {say('stepData.showOthers', { count: items.length - SHOWN_FOLDED })}
      </button>
    </div>
  {/if}
</div>

<style>
  .group {
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-4);
    padding: var(--space-1) var(--space-3);
  }

  .line + .line {
    border-top: 1px solid var(--line);
  }

  .head {
    padding-block: var(--space-2);
    background: var(--sunken);
  }

  .head p,
  .name {
    flex: 1 1 12rem;
    max-width: none;
    overflow-wrap: anywhere;
  }

  .name {
    font-weight: var(--medium);
  }

  .seen {
    flex: 0 1 16rem;
    min-width: 0;
  }

  .controls {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
  }

  /* The selects line up, with or without a box beside them. */
  .controls > :global(.field) {
    width: 20.5rem;
    min-width: 0;
  }

  .controls:has(input) > :global(.field) {
    width: 15.5rem;
  }

  .controls span {
    white-space: nowrap;
  }

  .controls input {
    flex: none;
    width: 4.5rem;
  }
</style>
