<script lang="ts">
  import { nearOutcome } from '../../charts/patterns/graph-layout';
  import { linkBlocks, rivalBlocks } from '../../charts/patterns/network';
  import { SCORES, SEARCHES } from '../../networks/settings';
  import { compareStructures, linksOf } from '../../study/patterns/compare';
  import { networkTask } from '../../study/patterns/network';
  import { decimal } from '../../text/format';
  import { say } from '../../text/say';
  import { blanketAnswer } from '../../wording/network';
  import { labelled, stageOptions } from '../parts/options';
  import { Analysis } from '../state/analysis.svelte';
  import { workbench } from '../state/workbench.svelte';
  import type { StepProps } from '../step-props';
  import Pending from '../parts/Pending.svelte';
  import SelectField from '../parts/SelectField.svelte';
  import Terms from '../parts/Terms.svelte';
  import Answered from '../variables/Answered.svelte';
  import NameLevels from '../variables/NameLevels.svelte';
  import { shownNetwork } from '../variables/shown-levels';
  import Explorer from './Explorer.svelte';
  import NetworkSettings from './NetworkSettings.svelte';

  interface Props extends Pick<StepProps, 'study' | 'evidence'> {
    view: 'network' | 'links' | 'structures' | 'settings';
  }

  const { study, evidence, view }: Props = $props();

  const task = $derived(networkTask(study));
  const fitted = new Analysis((signal) => study.cached('fitNetwork', task, { signal }));
  const shown = $derived(fitted.latest && shownNetwork(study.roster, fitted.latest));

  const set = (changes: Partial<typeof task.settings>): void =>
    workbench.edit({ network: { ...workbench.draft.network, ...changes } });
</script>

{#snippet settings()}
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
{/snippet}

{#snippet terms()}<Terms names={['network', 'blanket', 'information', 'bic', 'bootstrap']} />{/snippet}

{#if view === 'structures'}
  <Answered
    doing={say('stepPatterns.testingEachStructure')}
    by={(signal) => compareStructures(study, evidence, task, signal)}
    show={rivalBlocks}
    {settings}
  >
    {@render terms()}
  </Answered>
{:else if view === 'links'}
  <Answered
    doing={say('stepPatterns.resampling')}
    by={(signal) => Promise.all([study.cached('fitNetwork', task, { signal }), linksOf(study, task, signal)])}
    show={(found) => linkBlocks(...found)}
    {settings}
  >
    {@render terms()}
  </Answered>
{:else}
  <Pending of={fitted} doing={say('stepPatterns.learningTheNetwork')}>
    {#snippet children(found)}<p class="answer">{blanketAnswer(found)}</p>{/snippet}
  </Pending>
  <section class="card">
    {#if view === 'settings'}
      {@render settings()}
      <NetworkSettings {study} {task} fitted={fitted.latest} {set} />
    {:else}
      {#if shown}
        {#key fitted.latest}<div class={['stack', { outdated: fitted.isPending }]}>
            <Explorer {study} fitted={shown} />
          </div>{/key}
        <NameLevels
          {study}
          names={[...nearOutcome(shown), ...shown.nodes.keys()].map((k) => shown.nodes[k].name)}
        />
      {/if}
      {@render settings()}
    {/if}
    {@render terms()}
  </section>
{/if}
