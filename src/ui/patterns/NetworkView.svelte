<script lang="ts">
  import { blanketSentence, linkBlocks, rivalBlocks } from '../../charts/patterns/network';
  import { SCORES, SEARCHES } from '../../networks/settings';
  import { compareStructures, linksOf } from '../../study/patterns/compare';
  import { networkTask } from '../../study/patterns/network';
  import { decimal } from '../../text/format';
  import Found from '../parts/Found.svelte';
  import { labelled, stageOptions } from '../parts/options';
  import Pending from '../parts/Pending.svelte';
  import SelectField from '../parts/SelectField.svelte';
  import Tabs from '../parts/Tabs.svelte';
  import Terms from '../parts/Terms.svelte';
  import { Analysis } from '../state/analysis.svelte';
  import { workbench } from '../state/workbench.svelte';
  import type { StepProps } from '../steps';
  import Explorer from './Explorer.svelte';
  import NetworkSettings from './NetworkSettings.svelte';

  const { study, evidence }: StepProps = $props();

  const task = $derived(networkTask(study));
  const fitted = new Analysis((signal) => study.cached('fitNetwork', task, { signal }));

  const set = (changes: Partial<typeof task.settings>): void =>
    workbench.edit({ network: { ...workbench.draft.network, ...changes } });
</script>

<Pending of={fitted} doing="Learning the network">
  {#snippet children(found)}<p class="answer">{blanketSentence(found)}</p>{/snippet}
</Pending>
<section class="card">
  <div class="row">
    <SelectField
      label="Structure"
      value={task.settings.search}
      options={labelled(SEARCHES)}
      onchange={(search) => set({ search })}
    />
    <SelectField
      label="Score"
      value={task.settings.score}
      options={labelled(SCORES)}
      onchange={(score) => set({ score })}
    />
    <SelectField
      label="As known by"
      value={task.stage.number}
      options={stageOptions(study.roster.stages)}
      onchange={(stage) => set({ stage })}
    />
    {#if fitted.current}<p class="quiet">
        {task.settings.search === 'latent' ? 'BIC' : SCORES[task.settings.score!]}: {decimal(
          fitted.current.score,
        )}
      </p>{/if}
  </div>
  <Tabs label="Network" names={['Explore', 'Strength of links', 'Compare structures', 'Variables and arcs']}>
    {#snippet children(name)}
      {#if name === 'Variables and arcs'}
        <NetworkSettings {study} {task} fitted={fitted.latest} {set} />
      {:else if name === 'Compare structures'}
        <Found
          doing="Testing each structure"
          by={(signal) => compareStructures(study, evidence, task, signal)}
          show={rivalBlocks}
        />
      {:else if name === 'Strength of links'}
        <Found
          doing="Resampling"
          by={(signal) =>
            Promise.all([study.cached('fitNetwork', task, { signal }), linksOf(study, task, signal)])}
          show={(found) => linkBlocks(...found)}
        />
      {:else if fitted.latest}
        {#key fitted.latest}<div class={['stack', { outdated: fitted.isPending }]}>
            <Explorer {study} fitted={fitted.latest} />
          </div>{/key}
      {/if}
    {/snippet}
  </Tabs>
  <Terms names={['network', 'blanket', 'information', 'bic', 'bootstrap']} />
</section>
