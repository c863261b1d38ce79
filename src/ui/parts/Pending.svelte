<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import { say } from '../../text/say';
  import type { Analysis } from '../state/analysis.svelte';

  interface Props {
    of: Analysis<Value>;
    /** What is being done: "Resampling". */
    doing?: string;
    children: Snippet<[Value]>;
  }

  const { of, doing, children }: Props = $props();
</script>

<div class="pending" aria-busy={of.isPending}>
  {#if of.failure}
    <p class="notice warning" role="status">
      {of.failure}
      <button class="link" onclick={() => of.retry()}>{say('controls.tryAgain')}</button>
    </p>
  {:else if of.latest !== undefined}
    <div class={['stack', { outdated: of.isPending }]}>{@render children(of.latest)}</div>
  {/if}
  {#if of.isPending}
    <p class={['working quiet', { over: of.latest !== undefined }]} role="status">
      {doing ?? say('controls.working')}…
      <button class="link" onclick={() => of.stop()}>{say('controls.stop')}</button>
    </p>
  {/if}
</div>

<style>
  .pending {
    position: relative;
    min-width: 0;
  }

  .working {
    animation: appear 0.1s 0.25s backwards;
  }

  .over {
    position: absolute;
    top: 0;
    right: 0;
    padding-left: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
  }

  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
</style>
