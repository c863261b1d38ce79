<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import type { Reading } from '../../describe/reading';
  import { say } from '../../text/say';
  import { plain } from '../../text/spelling';
  import Check from '../parts/Check.svelte';
  import { orNone, wordedOptions } from '../parts/options';
  import SelectField from '../parts/SelectField.svelte';
  import { workbench } from '../state/workbench.svelte';
  import CohortOrder from './CohortOrder.svelte';
  import { changesForStage, likelyStage, listedColumns, ROLES, type Role } from './column-roles';
  import ColumnRow from './ColumnRow.svelte';
  import CourseColumn from './CourseColumn.svelte';
  import TickedColumns from './TickedColumns.svelte';

  const { data }: { data: Reading } = $props();

  const FIRST_SHOWN = 25;
  const MORE_SHOWN = 100;
  let search = $state('');
  let onlyRole = $state<Role>();
  let most = $state(FIRST_SHOWN);
  const names = new SvelteSet<string>();

  const { settings } = $derived(data);
  const unit = $derived(settings?.stageUnit ?? 'week');
  const columns = $derived(listedColumns(data));
  const countOf = (role: Role): number => columns.filter((column) => column.role === role).length;
  const found = $derived(
    columns.filter(({ name, role }) => plain(name).includes(plain(search)) && role === (onlyRole ?? role)),
  );
  const tickable = $derived(found.filter(({ offered }) => offered.length));
  const ticked = $derived(tickable.filter(({ name }) => names.has(name)));
  const namingWeeks = $derived(columns.filter(({ role, offeredWeek }) => role === 'held' && offeredWeek));

  function tick(chosen: { name: string }[], isOn: boolean): void {
    for (const { name } of chosen) {
      if (isOn) names.add(name);
      else names.delete(name);
    }
  }

  const useNamedWeeks = (): void =>
    workbench.answer({
      changes: namingWeeks.flatMap((column) => changesForStage(column, likelyStage(column))),
    });
</script>

<section class="card" aria-label={say('stepDataColumns.title')}>
  <div class="row heading bare">
    <h3>{say('stepDataColumns.title')}</h3>
    <input
      type="search"
      aria-label={say('stepDataColumns.find')}
      placeholder={say('stepDataColumns.find')}
      autocomplete="off"
      bind:value={search}
    />
    <SelectField
      label={say('stepDataColumns.onlyRole')}
      value={onlyRole}
      options={orNone(
        wordedOptions(
          ROLES.filter((role) => countOf(role) || role === onlyRole),
          (role) =>
            say('stepDataSettings.level', {
              level: say(`stepDataColumns.role.${role}`),
              count: countOf(role),
            }),
        ),
        undefined,
        say('stepDataColumns.everyRole', { count: columns.length }),
      )}
      onchange={(role) => (onlyRole = role)}
    />
  </div>
  <p class="quiet">
    {settings?.isBySigns ? say('signs.aboutColumns') : say('stepDataColumns.giveStage', { unit })}
    {#if namingWeeks.length}
      <button class="link" onclick={useNamedWeeks}>{say('stepDataColumns.useNamedWeeks')}</button>
    {/if}
  </p>
  <div class="scroll">
    <table class="bare">
      <thead>
        <tr>
          <th scope="col" class="first">
            <Check
              label={say('stepDataColumns.tickAll', { count: found.length })}
              checked={ticked.length > 0 && ticked.length === tickable.length}
              onchange={(isOn) => tick(tickable, isOn)}
            />
          </th>
          <th scope="col">{say('stepDataColumns.values')}</th>
          <th scope="col" class="number">{say('stepDataColumns.blank')}</th>
          <th scope="col">{say('stepDataColumns.role')}</th>
          {#if !settings?.isBySigns}<th scope="col">{say('stepDataColumns.knownFrom', { unit })}</th>{/if}
        </tr>
      </thead>
      <tbody>
        {#each found.slice(0, most) as column (column.name)}
          <ColumnRow
            {column}
            {unit}
            isTicked={names.has(column.name)}
            ontick={(isOn) => tick([column], isOn)}
          />
        {:else}
          <tr><td colspan="5" class="quiet">{say('stepDataColumns.noneFound')}</td></tr>
        {/each}
      </tbody>
    </table>
  </div>
  {#if found.length > most}
    <button class="link" data-repeats onclick={() => (most += MORE_SHOWN)}>
      {say('controls.showMore', { shown: most, count: found.length })}
    </button>
  {/if}
  {#if ticked.length}<TickedColumns {ticked} {unit} ondone={() => names.clear()} />{/if}
  {#if settings?.cohorts && countOf('cohort') && !data.history && !data.questions.some(({ kind }) => kind === 'cohortOrder')}
    <CohortOrder cohorts={settings.intakes ?? settings.cohorts} />
  {/if}
  {#if settings && !workbench.inputs.model}<CourseColumn {columns} course={settings.course} />{/if}
</section>

<style>
  section {
    gap: var(--space-3);
  }

  .heading {
    align-items: center;
  }

  h3 {
    margin-right: auto;
  }

  p {
    max-width: none;
  }

  table {
    width: 100%;
  }

  thead th {
    vertical-align: middle;
  }

  @media (max-width: 64rem) {
    table :global(:is(th, td)) {
      padding-inline: var(--space-1);
    }
  }

  .first {
    padding-left: 0;
  }
</style>
