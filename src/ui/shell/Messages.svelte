<script lang="ts">
  import { say, worded } from '../../text/say';
  import { setAsideNote } from '../../wording/reading';
  import QuestionCard from '../parts/QuestionCard.svelte';
  import { discreet } from '../state/privacy.svelte';
  import { workbench } from '../state/workbench.svelte';

  const MOST_SET_ASIDE = 12;
  const { source } = workbench;
  const { inputs, readiness, refusals, run } = $derived(workbench);
  const hasBegun = $derived(inputs.files.length > 0 || !!inputs.model || !!inputs.recipeFile);
  const obstacle = $derived(hasBegun && !source.busy ? readiness?.obstacle : undefined);
  /** Opening the model first is the usual order, so the want of files is no error. */
  const awaitsFiles = $derived(!!inputs.model && !inputs.files.length);
  const isStopped = $derived(!source.busy && (readiness?.status ?? 'refused') === 'refused');
  const stopping = $derived(refusals.filter(({ stops }) => stops || isStopped));
  const errors = $derived(
    [...stopping.map(({ reason }) => reason), source.failure, run?.failure].flatMap((each) => each || []),
  );
  const setAside = $derived(hasBegun ? (readiness?.setAside ?? []) : []);
  const warnings = $derived(refusals.filter((each) => !stopping.includes(each)));

  /** Files can be dropped from far down the page. */
  const bringIntoView = (element: Element): void => element.scrollIntoView({ block: 'nearest' });
</script>

{#snippet dismiss()}
  <button class="link" onclick={() => (workbench.refusals = [])}>{say('shell.dismiss')}</button>
{/snippet}

{#if obstacle && awaitsFiles}<p class="notice" role="status">{worded(obstacle.text)}</p>{/if}
{#if errors.length || (obstacle && !awaitsFiles)}
  <div class="notice error stack" role="alert">
    {#each errors as error, i (i)}<p {@attach bringIntoView}>{worded(discreet(error))}</p>{/each}
    {#if stopping.length && !isStopped}{@render dismiss()}{/if}
    {#if obstacle && !awaitsFiles}<QuestionCard question={obstacle} />{/if}
    {#if source.failure}<button onclick={() => workbench.refresh()}>{say('shell.readAgain')}</button>{/if}
  </div>
{/if}
{#if warnings.length}
  <div class="notice warning stack" role="status" {@attach bringIntoView}>
    {#each warnings as { reason }, i (i)}
      <p>
        {worded(discreet(reason))}
        {#if i === warnings.length - 1}{@render dismiss()}{/if}
      </p>
    {/each}
  </div>
{/if}
{#if setAside.length}
  <div class="notice warning stack" role="status">
    {#each setAside.slice(0, MOST_SET_ASIDE) as each, i (i)}
      <p>
        {setAsideNote({ ...each, cause: discreet(each.cause) })}
        {#if !inputs.model}
          <button class="link" disabled={!!source.busy} onclick={() => workbench.forget(each)}>
            {say('aside.forget')}
          </button>
        {/if}
      </p>
    {/each}
    {#if setAside.length > MOST_SET_ASIDE}<p>
        {say('aside.more', { count: setAside.length - MOST_SET_ASIDE })}
      </p>{/if}
  </div>
{/if}

<style>
  .notice {
    gap: var(--space-2);
  }

  p {
    max-width: 110ch;
  }
</style>
