<script lang="ts">
  import { REMEDY_NAMES } from '../../charts/decision';
  import { verdictOf, worstAudit } from '../../charts/fairness';
  import { namesOf } from '../../roster/columns';
  import { auditOf } from '../../study/decision/audits';
  import { contactList } from '../../study/decision/lists';
  import { decisionSettings, protectedOf } from '../../study/decision/settings';
  import Pending from '../parts/Pending.svelte';
  import Tabs from '../parts/Tabs.svelte';
  import { Analysis } from '../state/analysis.svelte';
  import type { StepProps } from '../steps';
  import AuditView from './AuditView.svelte';
  import RemedyView from './RemedyView.svelte';

  const { study, evidence }: StepProps = $props();

  const settings = $derived(decisionSettings(study, evidence));
  const audited = $derived(protectedOf(study));
  const canAudit = $derived(audited.length > 0 && evidence.comparisons.length > 0);
  const audits = new Analysis((signal) => {
    const own = study;
    return canAudit
      ? contactList(own, settings, undefined, signal).then((list) => auditOf(own, [list], undefined, signal))
      : undefined;
  });
  const worst = $derived(audits.latest && namesOf(audited)[audits.latest.indexOf(worstAudit(audits.latest))]);
</script>

{#if !canAudit}
  <p class="answer">
    {audited.length
      ? 'These students have no outcomes yet, so nobody can be known to have been missed.'
      : 'No column is marked as protected, so there is nothing to audit. Mark one, such as gender or age, in the Variables step.'}
  </p>
{:else}
  <Pending of={audits} doing="Auditing the list">
    {#snippet children(found)}
      <p class="answer">{verdictOf(study, worstAudit(found))}</p>
      <ul>
        {#each found.filter((audit) => audit !== worstAudit(found)) as audit, i (i)}<li>
            {verdictOf(study, audit)}
          </li>{/each}
        {#if settings.remedy !== 'none'}<li>
            This is the list after the remedy “{REMEDY_NAMES[settings.remedy]}”.
          </li>{/if}
      </ul>
    {/snippet}
  </Pending>
  {#if worst}
    <section class="card">
      <Tabs label="Fairness" names={study.roster.saved ? ['Audit'] : ['Audit', 'Remedies']}>
        {#snippet children(name)}
          {#if name === 'Audit'}<AuditView {study} {settings} {worst} {audits} />{:else}<RemedyView
              {study}
              {settings}
              {worst}
            />{/if}
        {/snippet}
      </Tabs>
    </section>
  {/if}
{/if}
