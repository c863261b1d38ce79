<script lang="ts">
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import X from '@lucide/svelte/icons/x';
  import { MOST_RULES, type Rule } from '../../decide/rules';
  import type { Shortlist } from '../../results/shortlist';
  import { say } from '../../text/say';
  import { ruleText } from '../../wording/rules';
  import Icon from '../parts/Icon.svelte';
  import Menu from '../parts/Menu.svelte';
  import { workbench } from '../state/workbench.svelte';
  import NewRule from './NewRule.svelte';

  const { list }: { list: Shortlist } = $props();

  const { roster, recipe } = $derived(list.study);
  const rules = $derived(recipe.rules ?? []);
  const texts = $derived(rules.map((rule) => ruleText(roster, rule)));

  const keep = (kept: Rule[]): void => workbench.edit({ rules: kept.length ? kept : undefined });

  function add(rule: Rule): void {
    if (!texts.includes(ruleText(roster, rule))) keep([...rules, rule]);
  }
</script>

<Menu isForm>
  {#snippet face()}<Icon of={ListChecks} />{say('rules.title', { count: rules.length })}{/snippet}
  <p class="quiet">{say('rules.about')}</p>
  {#each texts as text, i (i)}
    {const met = $derived(list.rulesMet?.[i])}
    <div class="rule">
      <p>
        {text}<br />
        <span class="quiet">{met ? say('rules.met', { count: met.length }) : say('rules.waits')}</span>
      </p>
      <button
        class="ghost"
        aria-label={say('rules.remove', { rule: text })}
        onclick={() => keep(rules.toSpliced(i, 1))}
      >
        <Icon of={X} />
      </button>
    </div>
  {/each}
  {#if rules.length < MOST_RULES}<NewRule {list} onadd={add} />{/if}
</Menu>

<style>
  .rule {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }
</style>
