<script lang="ts">
  import { OUTPUT_NAMES } from '../../../export/output-names';
  import { withoutWording, withWordings } from '../../../outreach/messages/kept';
  import { patternsOf } from '../../../outreach/messages/recipients';
  import { judgeReplies, type Verdicts } from '../../../outreach/messages/replies';
  import { inLocale } from '../../../text/locale';
  import { reasonOf } from '../../../text/problem';
  import { say } from '../../../text/say';
  import { studentsLocale } from '../../../wording/messages/language';
  import type { Mailing } from '../../../wording/messages/letters';
  import { allPrompts, patternName, promptFor } from '../../../wording/messages/prompts';
  import { shownForm } from '../../../wording/messages/tags';
  import { protectedWordsOf } from '../../../wording/student-notes';
  import { download } from '../../state/downloads';
  import { changeMessages, Copier, keptMessages } from './state.svelte';

  const { mailing }: { mailing: Mailing } = $props();

  const copier = new Copier();
  let pasted = $state('');
  let verdicts = $state.raw<Verdicts>();

  const { wordings } = $derived(keptMessages());
  const locale = $derived(studentsLocale(keptMessages()));
  const counted = $derived(patternsOf(mailing.recipients));
  const patterns = $derived(counted.map(([pattern]) => pattern));

  function check(): void {
    try {
      const given = [pasted, patterns, protectedWordsOf(mailing.list.study)] as const;
      verdicts = inLocale(locale, () => judgeReplies(...given));
    } catch (cause) {
      verdicts = { accepted: [], refused: [{ reasons: [reasonOf(cause)] }] };
    }
    const { accepted } = verdicts;
    if (accepted.length) changeMessages((kept) => withWordings(kept, accepted));
  }

  function refusalOf(pattern?: string): string {
    const items = verdicts?.refused.find((each) => each.pattern === pattern)?.reasons;
    return items ? say('messages.refused', { reasons: { items, joiner: 'sentences' } }) : '';
  }
</script>

<div class="card">
  <p>{say('messages.modelHint')}</p>
  <div class="row">
    <button onclick={() => copier.copy(allPrompts(patterns, locale))}>
      {say('messages.copyPrompts', { count: patterns.length })}
    </button>
    <button
      class="ghost"
      onclick={() => download(OUTPUT_NAMES.prompts, async () => new Blob([allPrompts(patterns, locale)]))}
    >
      {say('messages.downloadPrompts')}
    </button>
    <span class="quiet" role="status">{copier.outcome}</span>
  </div>
  <label class="field">
    <span>{say('messages.replies')}</span>
    <textarea rows="5" bind:value={pasted}></textarea>
  </label>
  <div class="row">
    <button class="primary" disabled={!pasted.trim()} onclick={check}>{say('messages.checkReplies')}</button>
    <p role="status">
      {#if verdicts}
        {say('messages.verdicts', { accepted: verdicts.accepted.length, refused: verdicts.refused.length })}
        {refusalOf()}
      {/if}
    </p>
  </div>
  <ul>
    {#each counted as [pattern, count] (pattern)}
      {const wording = $derived(wordings.find((each) => each.pattern === pattern))}
      <li>
        <div class="row">
          <span class="name">{patternName(pattern)}</span>
          <span class="quiet">{say('messages.patternStudents', { count })}</span>
          <span class={['badge', { good: wording }]}>
            {say(wording ? 'messages.accepted' : 'messages.byRules')}
          </span>
          <button class="link" onclick={() => copier.copy(promptFor(pattern, locale))}>
            {say('messages.copyPrompt')}
          </button>
          {#if wording}
            <button class="link" onclick={() => changeMessages((kept) => withoutWording(kept, pattern))}>
              {say('messages.removeWording')}
            </button>
          {/if}
        </div>
        {#if refusalOf(pattern)}<p class="notice warning">{refusalOf(pattern)}</p>{/if}
        {#if wording}<p class="quiet words">{shownForm([wording.subject, wording.body].join('\n\n'))}</p>{/if}
      </li>
    {/each}
  </ul>
</div>

<style>
  .row {
    align-items: center;
  }

  ul {
    padding: 0;
    list-style: none;
  }

  li {
    display: grid;
    gap: var(--space-2);
    max-width: none;
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
  }

  .name {
    font-weight: var(--medium);
  }

  .name::first-letter {
    text-transform: uppercase;
  }

  .words {
    white-space: pre-wrap;
  }
</style>
