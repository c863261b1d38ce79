<script lang="ts">
  import { reachedRows } from '../../../results/contact-status';
  import type { DecisionSettings } from '../../../results/decision';
  import { withReachedCounted } from '../../../results/places/so-far';
  import type { ThisWeek } from '../../../results/this-week';
  import { say } from '../../../text/say';
  import { passedOverSentence } from '../../../wording/caseloads';
  import Check from '../../parts/Check.svelte';
  import { workbench } from '../../state/workbench.svelte';

  const { list, settings }: { list: ThisWeek; settings: DecisionSettings } = $props();

  const { study, place, allotment } = $derived(list);
  /** Those who hold a place, and were reached after the list appeared. */
  const since = $derived.by(() => {
    if (!allotment?.reached || !place?.own || place.isPast) return 0;
    const reached = reachedRows(workbench.inputs.memory.contacts, study);
    return allotment.allotted.subarray(0, allotment.size).filter((row) => reached.has(row)).length;
  });
</script>

<section class="card">
  <h3>{say('caseloads.reached.title')}</h3>
  <Check
    label={say('caseloads.reached.option')}
    checked={!!settings.skipReached}
    onchange={(isOn) => workbench.decide({ skipReached: isOn || undefined })}
  />
  {#if passedOverSentence(list)}<p>{passedOverSentence(list)}</p>{/if}
  <p class="quiet">{say('caseloads.reached.about')}</p>
  {#if since}
    <button onclick={() => workbench.change((inputs) => withReachedCounted(inputs, study, place!))}>
      {say('caseloads.reached.count', { count: since })}
    </button>
  {/if}
</section>
