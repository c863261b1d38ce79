<script lang="ts">
  import { worstAudit } from '../../decide/audit';
  import { auditOf } from '../../results/audits';
  import { protectedOf } from '../../results/decision';
  import { contactList } from '../../results/lists';
  import { namesOf } from '../../roster/columns';
  import { say } from '../../text/say';
  import { allotmentSentence } from '../../wording/caseloads';
  import { verdictOf } from '../../wording/fairness';
  import { Analysis } from '../state/analysis.svelte';
  import { followFigures, followList } from '../state/this-week.svelte';
  import type { StepProps } from '../step-props';
  import Pending from '../parts/Pending.svelte';
  import Tabs from '../parts/Tabs.svelte';
  import AuditView from './AuditView.svelte';
  import RemedyApplied from './RemedyApplied.svelte';
  import RemedyView from './RemedyView.svelte';
  import WhoIsListed from './WhoIsListed.svelte';

  const results: StepProps = $props();

  const { study, evidence, decision: settings } = $derived(results);

  const audited = $derived(protectedOf(study));
  const canAudit = $derived(audited.length > 0 && evidence.comparisons.length > 0);
  const audits = new Analysis((signal) => {
    const own = study;
    return canAudit
      ? contactList(own, settings, undefined, signal).then((list) => auditOf(own, [list], undefined, signal))
      : undefined;
  });
  const list = followFigures(() => (canAudit ? { ...results } : undefined));
  const current = followList(() => ({ ...results }));
  const worst = $derived(audits.latest && namesOf(audited)[audits.latest.indexOf(worstAudit(audits.latest))]);
</script>

{#if !audited.length}
  <p class="answer">{say('stepDecision.noneProtected')}</p>
{:else if canAudit}
  <Pending of={audits} doing={say('stepDecision.auditingTheList')}>
    {#snippet children(found)}
      <p class="answer">{verdictOf(study, worstAudit(found))}</p>
      <ul>
        {#each found.filter((audit) => audit !== worstAudit(found)) as audit, i (i)}<li>
            {verdictOf(study, audit)}
          </li>{/each}
      </ul>
    {/snippet}
  </Pending>
  {#if list.current?.allotments}<p class="quiet">{allotmentSentence(study.roster, list.current)}</p>{/if}
  {#if list.current}<RemedyApplied {study} list={list.current} />{/if}
  {#if worst}
    <section class="card">
      <Tabs
        label={say('controls.step.fairness')}
        tabs={{
          audit: say('stepDecision.tab.audit'),
          remedies: study.model ? undefined : say('stepDecision.tab.remedies'),
        }}
      >
        {#snippet children(view)}
          {#if view === 'audit'}<AuditView {study} {settings} {worst} {audits} />{:else}<RemedyView
              {study}
              {settings}
            />{/if}
        {/snippet}
      </Tabs>
    </section>
  {/if}
{/if}
{#if audited.length && current.latest?.isCurrent}<WhoIsListed list={current.latest} leads={!canAudit} />{/if}
