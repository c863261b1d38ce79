<script lang="ts">
  import { linkBlocks, rivalBlocks } from '../../charts/patterns/network';
  import { SCORES, SEARCHES } from '../../networks/settings';
  import { compareStructures, linksOf } from '../../study/patterns/compare';
  import { networkTask } from '../../study/patterns/network';
  import { decimal } from '../../text/format';
  import { say } from '../../text/say';
  import { blanketSentence } from '../../wording/network';
  import { labelled, stageOptions } from '../parts/options';
  import { Analysis } from '../state/analysis.svelte';
  import { workbench } from '../state/workbench.svelte';
  import type { StepProps } from '../step-props';
  import Found from '../parts/Found.svelte';
  import Pending from '../parts/Pending.svelte';
  import SelectField from '../parts/SelectField.svelte';
  import Tabs from '../parts/Tabs.svelte';
  import Terms from '../parts/Terms.svelte';
  import Explorer from './Explorer.svelte';
  import NetworkSettings from './NetworkSettings.svelte';

  const { study, evidence }: Pick<StepProps, 'study' | 'evidence'> = $props();

  const task = $derived(networkTask(study));
  const fitted = new Analysis((signal) => study.cached('fitNetwork', task, { signal }));

  const set = (changes: Partial<typeof task.settings>): void =>
    workbench.edit({ network: { ...workbench.draft.network, ...changes } });
</script>

<Pending of={fitted} doing={say('stepPatterns.learningTheNetwork')}>
  {#snippet children(found)}<p class="answer">{blanketSentence(found)}</p>{/snippet}
</Pending>
<section class="card">
  <div class="row">
    <SelectField
      label={say('stepPatterns.structure')}
      value={task.settings.search}
      options={labelled(SEARCHES)}
      onchange={(search) => set({ search })}
    />
    <SelectField
      label={say('stepPatterns.score')}
      value={task.settings.score}
      options={labelled(SCORES)}
      onchange={(score) => set({ score })}
    />
    <SelectField
      label={say('stepPatterns.asKnownBy')}
      value={task.stage.number}
      options={stageOptions(study.roster.stages)}
      onchange={(stage) => set({ stage })}
    />
    {#if fitted.current}<p class="quiet">
        {say('stepPatterns.scoreFound', {
          name: task.settings.search === 'latent' ? say('stepPatterns.bic') : SCORES[task.settings.score!],
          score: decimal(fitted.current.score),
        })}
      </p>{/if}
  </div>
  <Tabs
    label={say('stepPatterns.network')}
    tabs={{
      explore: say('stepPatterns.tab.explore'),
      links: say('stepPatterns.tab.links'),
      structures: say('stepPatterns.tab.structures'),
      settings: say('stepPatterns.tab.settings'),
    }}
  >
    {#snippet children(view)}
      {#if view === 'settings'}
        <NetworkSettings {study} {task} fitted={fitted.latest} {set} />
      {:else if view === 'structures'}
        <Found
          doing={say('stepPatterns.testingEachStructure')}
          by={(signal) => compareStructures(study, evidence, task, signal)}
          show={rivalBlocks}
        />
      {:else if view === 'links'}
        <Found
          doing={say('stepPatterns.resampling')}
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
