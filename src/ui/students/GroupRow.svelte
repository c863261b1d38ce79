<!-- The cell of a line that is no student's: a group's heading, or someone who has left the class. -->
<script lang="ts">
  import type { ThisWeek } from '../../results/this-week';
  import { whole } from '../../text/format';
  import { say } from '../../text/say';
  import { privacy } from '../state/privacy.svelte';
  import GroupMark from './GroupMark.svelte';
  import type { Layout } from './layout';
  import type { OtherLine } from './lines';
  import { groupName } from './standing';

  const { list, line, layout }: { list: ThisWeek; line: OtherLine; layout: Layout } = $props();

  const colspan = $derived(
    2 + layout.shown.length + Number(layout.hasActivity) + Number(!!layout.status) + layout.figures.length,
  );
</script>

<td {colspan} class={line.kind}>
  <div>
    {#if line.kind === 'heading'}
      <GroupMark group={line.group} />
      <strong>{groupName(list, line.group)}</strong>
      <span class="quiet">{whole(line.students)}</span>
    {:else}
      <GroupMark group="gone" />
      {privacy.hidesNames ? say('stepStudents.hidden') : line.name}
      <span class="quiet">{say('inbox.left')}</span>
    {/if}
  </div>
</td>

<style>
  td {
    grid-column: 1 / -1;
    height: calc(100% - 1px);
    margin-bottom: 1px;
  }

  .heading {
    background: color-mix(in srgb, var(--sunken) 65%, var(--surface));
  }

  div {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    height: 100%;
    padding-left: var(--space-1);
    white-space: nowrap;
  }
</style>
