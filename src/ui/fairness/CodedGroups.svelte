<!-- Names for groups that the files give only as codes. They are the recipe's labels for levels. -->
<script lang="ts">
  import { auditedGrouping } from '../../decide/groups';
  import { columnChanges } from '../../recipe/edit';
  import { protectedOf } from '../../results/decision';
  import { naturally } from '../../roster/cells';
  import { named } from '../../roster/columns';
  import { own } from '../../roster/settings';
  import type { Study } from '../../study/study';
  import { say } from '../../text/say';
  import { qualifiedName } from '../../wording/names';
  import Disclosure from '../parts/Disclosure.svelte';
  import { withEntry } from '../parts/options';
  import TextField from '../parts/TextField.svelte';
  import { privacy } from '../state/privacy.svelte';
  import { workbench } from '../state/workbench.svelte';

  const { study }: { study: Study } = $props();

  type Labels = Record<string, string> | undefined;

  const MOST_LEVELS = 30;
  const isCode = (level: string): boolean => !/\p{L}{2}/u.test(level);
  const coded = $derived(
    protectedOf(study).flatMap((variable) => {
      const { name, label } = variable;
      const levels = named(workbench.data?.columns ?? [], name)?.levels.map(({ level }) => level) ?? [];
      const isBanded = !!auditedGrouping(variable, own(study.recipe.decision.bands, name)).cuts;
      const isOffered = !isBanded && levels.length <= MOST_LEVELS && levels.some(isCode);
      return isOffered ? [{ name, label, levels: levels.toSorted(naturally) }] : [];
    }),
  );

  /** Kept here until all are typed, since each change to the recipe calls for a new run. */
  let typed = $state.raw<Record<string, Labels>>({});
  const labelsOf = (name: string): Labels =>
    Object.hasOwn(typed, name) ? typed[name] : own(study.recipe.columns, name)?.levelLabels;

  function use(): void {
    const changes = Object.entries(typed).flatMap(([name, levelLabels]) =>
      columnChanges(name, { levelLabels }),
    );
    if (!changes.length) return;
    workbench.answer({ changes });
    workbench.runWhenReady();
    typed = {};
  }
</script>

{#if coded.length && !privacy.hidesNames}
  <Disclosure summary={say('stepDecision.nameCodes')}>
    {#each coded as { name, label, levels } (name)}
      <div class="row">
        {#each levels as level (level)}
          <TextField
            label={qualifiedName(label, level)}
            value={own(labelsOf(name), level)}
            onchange={(text) => (typed = { ...typed, [name]: withEntry(labelsOf(name), level, text) })}
          />
        {/each}
      </div>
    {/each}
    <p class="quiet">{say('stepDecision.aboutNames')}</p>
    <button onclick={use}>{say('stepDecision.useNames')}</button>
  </Disclosure>
{/if}
