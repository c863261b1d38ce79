<!-- What there is to say of a running term with no finished one before it. -->
<script lang="ts">
  import type { TermReport } from '../../describe/reading';
  import type { DataSettings } from '../../roster/resolved';
  import { say } from '../../text/say';
  import Check from '../parts/Check.svelte';
  import { workbench } from '../state/workbench.svelte';
  import TermState from './TermState.svelte';

  const { settings, terms }: { settings: DataSettings; terms: TermReport[] } = $props();
</script>

<section class="card" aria-label={say('signs.term')}>
  <h3>{say('signs.term')}</h3>
  <div class="row">
    {#each terms as { id, position } (id)}<TermState {position} />{/each}
    <Check
      label={say('signs.lowMarksAreBest')}
      checked={!!settings.outcome.lowerIsBetter}
      onchange={(lowMarksAreBest) => workbench.edit({ lowMarksAreBest })}
    />
  </div>
</section>
