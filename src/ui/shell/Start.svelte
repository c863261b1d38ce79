<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import Upload from '@lucide/svelte/icons/upload';
  import { samples } from '../../samples';
  import { guides } from '../../text/guides';
  import { say, worded } from '../../text/say';
  import Disclosure from '../parts/Disclosure.svelte';
  import FileButton from '../parts/FileButton.svelte';
  import Icon from '../parts/Icon.svelte';
  import { openFiles, openSample } from '../state/open-files';
  import About from './About.svelte';
  import Messages from './Messages.svelte';
  import Opening from './Opening.svelte';
</script>

<div class="start stack">
  <h2>{say('shell.promise')}</h2>
  <div class="zone">
    <span class="emblem"><Icon of={Upload} /></span>
    <p class="answer">{say('shell.dropHere')}</p>
    <p class="what">{say('shell.whatToDrop')}</p>
    <FileButton label={say('shell.chooseFiles')} primary onfiles={openFiles} />
    <Opening />
  </div>
  <Messages />
  <div class="ways">
    <p><b>{say('shell.nextWeek')}</b>{say('shell.howNextWeek')}</p>
    <p><b>{say('shell.pastTerms')}</b>{say('shell.howPastTerms')}</p>
  </div>
  <p class="private quiet"><Icon of={ShieldCheck} />{say('shell.staysHere')}</p>
  <h3>{say('shell.trySample')}</h3>
  <div class="samples">
    {#each samples as sample (sample.name.id)}
      <button onclick={() => openSample(sample)}>
        <strong>{worded(sample.name)}<Icon of={ArrowRight} /></strong>
        <span class="quiet">{worded(sample.summary)}</span>
      </button>
    {/each}
  </div>
  <Disclosure summary={say('shell.whereExports')}>
    {#each guides as { platform, steps } (platform.id)}
      <div>
        <h4>{worded(platform)}</h4>
        <ul>
          {#each steps as step (step.id)}<li>{worded(step)}</li>{/each}
        </ul>
      </div>
    {/each}
  </Disclosure>
  <About />
</div>

<style>
  .start {
    gap: var(--space-3);
    width: min(52rem, 100%);
    margin: clamp(var(--space-2), 4vh, var(--space-6)) auto 0;
  }

  h2 {
    margin-bottom: var(--space-3);
    font-size: clamp(var(--text-2xl), 4vw, var(--text-3xl));
    letter-spacing: -0.025em;
    text-align: center;
    text-wrap: balance;
  }

  .zone {
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    padding: var(--space-5) var(--space-5) 0;
    border: 1px dashed var(--edge);
    border-radius: var(--radius-lg);
    background: var(--surface);
    text-align: center;
  }

  :global(.dragging) .zone {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .emblem {
    display: flex;
    padding: var(--space-3);
    border-radius: 50%;
    background: var(--accent-wash);
    color: var(--accent);
    font-size: var(--text-xl);
  }

  .what {
    max-width: 62ch;
    margin-bottom: var(--space-2);
    color: var(--quiet);
    text-wrap: balance;
  }

  .private {
    display: flex;
    justify-content: center;
    gap: var(--space-2);
    max-width: none;
  }

  .private :global(.icon) {
    height: 1.5em;
    color: var(--good);
  }

  h3 {
    margin-top: var(--space-2);
  }

  .ways,
  .samples {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-3);
    margin-bottom: var(--space-3);
  }

  .ways p {
    padding-inline: var(--space-4);
    color: var(--quiet);
  }

  b {
    display: block;
    color: var(--ink);
    font-weight: var(--medium);
  }

  .samples .quiet {
    text-wrap: pretty;
  }

  .samples button:first-child {
    grid-column: 1 / -1;
    background: var(--accent-wash);
  }

  .samples button {
    display: grid;
    align-content: start;
    gap: var(--space-1);
    padding: var(--space-3) var(--space-4);
    border-color: var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow: var(--shadow);
    font-weight: inherit;
    text-align: left;
  }

  .samples button:hover {
    border-color: var(--accent);
  }

  strong {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
  }

  strong :global(.icon) {
    color: var(--accent);
  }
</style>
