<script lang="ts">
  import { samples } from '../../samples';
  import { guides } from '../../text/guides';
  import { say, worded } from '../../text/say';
  import Disclosure from '../parts/Disclosure.svelte';
  import FileButton from '../parts/FileButton.svelte';
  import { openFiles, openSample } from '../state/open-files';
  import About from './About.svelte';
  import Messages from './Messages.svelte';
  import Opening from './Opening.svelte';
</script>

<div class="start stack">
  <h2>{say('shell.promise')}</h2>
  <div class="zone">
    <p class="answer">{say('shell.dropHere')}</p>
    <p class="quiet">
      {say('shell.whatToDrop')}
    </p>
    <FileButton label={say('shell.chooseFiles')} primary onfiles={openFiles} />
    <Opening />
  </div>
  <Messages />
  <p>
    {say('shell.staysHere')}
  </p>
  <h3>{say('shell.trySample')}</h3>
  <div class="samples">
    {#each samples as sample (sample.name.id)}
      <button onclick={() => openSample(sample)}>
        <strong>{worded(sample.name)}</strong> <span class="quiet">{worded(sample.summary)}</span>
      </button>
    {/each}
  </div>
  <Disclosure summary={say('shell.whereExports')}>
    {#each guides as { platform, steps } (platform.id)}
      <div>
        <h3>{worded(platform)}</h3>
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
    width: min(50rem, 100%);
    margin: 0.5rem auto;
  }

  h2 {
    font-size: 1.5rem;
  }

  p {
    max-width: none;
  }

  .zone {
    display: grid;
    justify-items: center;
    gap: 0.6rem;
    padding: 2rem 2rem 0.6rem;
    border: 2px dashed var(--edge);
    border-radius: var(--radius);
    background: var(--surface);
    text-align: center;
  }

  .samples {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: 0.6rem;
  }

  .samples button {
    display: grid;
    align-content: start;
    padding-block: 0.6rem;
    text-align: left;
  }
</style>
