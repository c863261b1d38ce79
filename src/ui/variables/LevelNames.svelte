<script module lang="ts">
  import { named } from '../../roster/columns';
  import type { Variable } from '../../roster/roster';
  import { workbench } from '../state/workbench.svelte';

  /** The levels as the file has them. A number has them only where it takes two values. */
  export function levelsToName({ name, levels }: Variable): { level: string; count: number }[] {
    const found = named(workbench.data?.columns ?? [], name)?.levels ?? [];
    return levels || found.length === 2 ? found : [];
  }
</script>

<script lang="ts">
  import { columnChanges } from '../../recipe/edit';
  import { own } from '../../roster/settings';
  import type { Study } from '../../study/study';
  import { say } from '../../text/say';
  import { withEntry } from '../parts/options';
  import { privacy } from '../state/privacy.svelte';
  import TextField from '../parts/TextField.svelte';

  const { study, variable }: { study: Study; variable: Variable } = $props();

  const labels = $derived(
    own(workbench.draft.columns, variable.name)?.levelLabels ??
      own(study.recipe.columns, variable.name)?.levelLabels,
  );

  const name = (level: string, label?: string): void =>
    workbench.answer({
      changes: columnChanges(variable.name, { levelLabels: withEntry(labels, level, label) }),
    });
</script>

{#if privacy.hidesNames}
  <p class="quiet">{say('stepVariables.levelsHidden')}</p>
{:else}
  <div class="row">
    {#each levelsToName(variable) as { level, count } (level)}
      <TextField
        label={say('stepVariables.level', { level, count })}
        value={own(labels, level)}
        placeholder={level}
        onchange={(label) => name(level, label)}
      />
    {/each}
  </div>
  <p class="quiet">{say('stepVariables.aboutMerging')}</p>
{/if}
