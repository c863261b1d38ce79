<script lang="ts">
  import type { Rule } from '../../decide/rules';
  import { ruleSubjectsOf, type OfferedKind } from '../../results/rule-subjects';
  import type { Shortlist } from '../../results/shortlist';
  import { itemOf } from '../../score/facts/of-rules';
  import { say } from '../../text/say';
  import { itemName } from '../../wording/facts';
  import NumberField from '../parts/NumberField.svelte';
  import { optionsOf, wordedOptions } from '../parts/options';
  import SelectField from '../parts/SelectField.svelte';

  const { list, onadd }: { list: Shortlist; onadd(rule: Rule): void } = $props();

  const FIRST = { days: 10, count: 2, percent: 50, grade: 'C−' };
  const { kinds, works, numbers, categories } = $derived(ruleSubjectsOf(list));
  /** Names and places, since the list is made anew after each change. */
  let chosen = $state<{ kind?: OfferedKind; subject: number; level?: string; figure?: number }>({
    subject: 0,
  });
  const kind = $derived(chosen.kind ?? kinds[0]);
  const [work, number, category] = $derived([
    works[chosen.subject],
    numbers[chosen.subject],
    categories[chosen.subject],
  ]);
  /** The best first. Nothing is worse than the worst. */
  const grades = $derived.by(() => {
    if (kind !== 'mark' || !work?.grades) return undefined;
    const all = work.badWay < 0 ? work.grades.toReversed() : work.grades;
    return all.length > 1 ? all.slice(0, -1) : all;
  });
  const grade = $derived(chosen.level ?? grades?.find((each) => each === FIRST.grade) ?? grades?.at(-1));
  const isPercent = $derived(!!work?.outOf && work.badWay < 0);

  const subjects = $derived.by(() => {
    if (kind === 'mark' || kind === 'lacks') return works.map(({ label }) => itemName(label));
    if (kind === 'under' || kind === 'over') return numbers.map(({ label }) => label);
    return kind === 'level' ? categories.map(({ column }) => column.label) : [];
  });
  const field = $derived.by(
    (): { id: 'days' | 'count' | 'percent' | 'mark' | 'limit'; first?: number } | undefined => {
      if (kind === 'silent') return { id: 'days', first: FIRST.days };
      if (kind === 'missing') return { id: 'count', first: FIRST.count };
      if (kind === 'mark') return isPercent ? { id: 'percent', first: FIRST.percent } : { id: 'mark' };
      return kind === 'under' || kind === 'over' ? { id: 'limit' } : undefined;
    },
  );
  const figure = $derived(chosen.figure ?? field?.first);
  const level = $derived(chosen.level ?? category?.levels[0]);
  const isCount = $derived(kind === 'silent' || kind === 'missing');

  function ruleOf(limit: number): Rule {
    if (kind === 'silent') return { kind, days: limit };
    if (kind === 'missing') return { kind, count: limit };
    if (kind === 'lacks') return { kind, item: itemOf(work) };
    if (grades) return { kind: 'grade', item: itemOf(work), grade: grade! };
    if (kind === 'mark') return { kind, item: itemOf(work), limit, isPercent };
    return kind === 'level'
      ? { kind, column: category.column.name, level }
      : { kind, column: number.name, limit };
  }

  let form: HTMLElement;

  /** The button stays enabled, so that one press both leaves the box and adds the rule. */
  function add(): void {
    const box = form.querySelector('input');
    if (box && (figure === undefined || !box.checkValidity())) box.focus();
    else onadd(ruleOf(figure!));
  }
</script>

<div class="stack" bind:this={form} hidden={!kinds.length}>
  <SelectField
    label={say('rules.kind')}
    value={kind}
    options={wordedOptions(kinds, (each) => say(`rules.kind.${each}`))}
    onchange={(each) => (chosen = { kind: each, subject: 0 })}
  />
  {#if subjects.length}
    <SelectField
      label={say(kind === 'mark' || kind === 'lacks' ? 'rules.field.item' : 'rules.field.column')}
      value={chosen.subject}
      options={subjects.map((label, value) => ({ label, value }))}
      onchange={(subject) => (chosen = { kind, subject })}
    />
  {/if}
  {#if kind === 'level'}
    <SelectField
      label={say('rules.field.level')}
      value={level}
      options={optionsOf(category.levels)}
      onchange={(each) => (chosen.level = each)}
    />
  {:else if grades}
    <SelectField
      label={say('rules.field.mark')}
      value={grade}
      options={optionsOf(grades)}
      onchange={(each) => (chosen.level = each)}
    />
  {:else if field}
    <NumberField
      label={say(`rules.field.${field.id}`)}
      value={figure}
      min={isCount ? 1 : undefined}
      whole={isCount}
      onchange={(each) => (chosen.figure = each)}
    />
  {/if}
  <button class="primary" onclick={add}>{say('rules.add')}</button>
</div>

<style>
  div {
    gap: var(--space-2);
  }

  div :global(:is(select, input)) {
    width: 100%;
    max-width: none;
  }
</style>
