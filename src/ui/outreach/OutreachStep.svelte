<script lang="ts">
  import { say } from '../../text/say';
  import Pending from '../parts/Pending.svelte';
  import Tabs from '../parts/Tabs.svelte';
  import { followList } from '../state/this-week.svelte';
  import type { StepProps } from '../step-props';
  import CaseloadsView from './caseloads/CaseloadsView.svelte';
  import EffectView from './effect/EffectView.svelte';
  import MessagesView from './messages/MessagesView.svelte';
  import RecordView from './record/RecordView.svelte';
  import { view } from './view.svelte';

  const { study, evidence, best, decision }: StepProps = $props();

  const results = $derived({ study, evidence, best, decision });
  const found = followList(() => results);
</script>

<Pending of={found} doing={say('stepStudents.drawingUpList')}>
  {#snippet children(list)}
    <Tabs
      label={say('controls.step.outreach')}
      tabs={{
        messages: list.isCurrent ? say('outreach.tab.messages') : undefined,
        record: say('outreach.tab.record'),
        caseloads: list.isCurrent ? say('outreach.tab.caseloads') : undefined,
        effect: say('outreach.tab.effect'),
      }}
      bind:current={view.tab}
    >
      {#snippet children(tab)}
        {#if tab === 'messages'}
          <MessagesView {list} />
        {:else if tab === 'record'}
          <RecordView {list} />
        {:else if tab === 'caseloads'}
          <CaseloadsView {results} {list} />
        {:else}
          <EffectView {results} {list} />
        {/if}
      {/snippet}
    </Tabs>
  {/snippet}
</Pending>
