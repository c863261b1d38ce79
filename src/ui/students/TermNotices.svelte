<!-- What the files leave in doubt about how far the term has got and who is in it. -->
<script lang="ts">
  import type { Question } from '../../describe/question';
  import { say, worded } from '../../text/say';
  import Checks from '../data/Checks.svelte';
  import { workbench } from '../state/workbench.svelte';
  import LogPeople from './LogPeople.svelte';

  const KINDS: Question['kind'][] = ['match', 'reach'];

  const { data, readiness } = $derived(workbench);
  const running = $derived(data?.terms.filter(({ covers }) => covers) ?? []);
  const shown = $derived(running.length ? running : (data?.terms ?? []));
  const cautions = $derived(shown.flatMap((term) => term.cautions));
  const checks = $derived(
    readiness?.checks.filter(
      ({ kind, choices }) =>
        KINDS.includes(kind) && shown.some(({ id }) => (choices[0].match?.term ?? id) === id),
    ) ?? [],
  );
</script>

{#if cautions.length}
  <section class="notice" aria-label={say('calendar.cautions')}>
    {#each cautions as caution, i (i)}<p>{worded(caution)}</p>{/each}
    {#each shown as { id, people } (id)}
      {#if people}<LogPeople term={id} {people} />{/if}
    {/each}
  </section>
{/if}
<!-- An answer changes the roster, and the list should come back by itself. -->
<Checks {checks} most={2} onanswered={() => workbench.runWhenReady()} />
