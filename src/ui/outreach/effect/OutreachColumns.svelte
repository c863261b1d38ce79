<!-- Names the columns in which an office keeps its own record of contact, and of a lottery. -->
<script lang="ts">
  import { answerColumns } from '../../../outreach/effect/columns';
  import { OUTREACH_KEYS } from '../../../roster/settings';
  import type { Study } from '../../../study/study';
  import { say } from '../../../text/say';
  import { optionsOf, orNone } from '../../parts/options';
  import SelectField from '../../parts/SelectField.svelte';
  import { workbench } from '../../state/workbench.svelte';

  const { study }: { study: Study } = $props();

  const offered = $derived(OUTREACH_KEYS.map((key) => ({ key, columns: answerColumns(study, key) })));

  function name(key: string, column: string | undefined): void {
    workbench.set(['outreach', key], column);
    workbench.runWhenReady();
  }
</script>

{#if offered.some(({ columns }) => columns.length)}
  <section class="card">
    <h3>{say('effect.columns')}</h3>
    <div class="row">
      {#each offered as { key, columns } (key)}
        <SelectField
          label={say(`effect.columns.${key}`)}
          value={study.recipe.outreach?.[key]}
          options={orNone(optionsOf(columns), undefined)}
          onchange={(column) => name(key, column)}
        />
      {/each}
    </div>
    <p class="quiet">{say('effect.columns.about')}</p>
  </section>
{/if}
