<script lang="ts">
  import type { ItemReport, TermReport } from '../../describe/reading';
  import { own } from '../../roster/settings';
  import { say } from '../../text/say';
  import Disclosure from '../parts/Disclosure.svelte';
  import NumberField from '../parts/NumberField.svelte';
  import SelectField from '../parts/SelectField.svelte';
  import { workbench } from '../state/workbench.svelte';

  const { term }: { term: TermReport } = $props();

  const LEAST_POINTS = 0.01;
  const { position, items = [], freeItems = [] } = $derived(term);
  const hasEarlier = $derived(freeItems.length > 0 || items.some(({ earlier }) => earlier));

  /** What was said of its points against another item no longer holds. */
  function match({ name }: ItemReport, earlier: string | undefined): void {
    const { outOf } = own(workbench.draft.terms[position].scales, name) ?? {};
    workbench.answer({
      changes: [
        [['terms', position, 'sameAs', name], earlier ?? name],
        [['terms', position, 'scales', name], outOf && { outOf }],
      ],
    });
  }
</script>

{#snippet points(name: string, key: 'outOf' | 'earlier', stated: number | undefined)}
  <NumberField
    label={say(`items.${key}`)}
    value={own(workbench.draft.terms[position].scales, name)?.[key]}
    min={LEAST_POINTS}
    placeholder={stated ? String(stated) : say('items.unknown')}
    onchange={(value) => workbench.set(['terms', position, 'scales', name, key], value)}
  />
{/snippet}

{#if items.length}
  <Disclosure summary={say('items.heading')}>
    {#each items as item (item.name)}
      {const { name, earlier } = $derived(item)}
      <div class="row" role="group" aria-label={name}>
        <strong>{name}</strong>
        {@render points(name, 'outOf', item.outOf)}
        {#if hasEarlier}
          <SelectField
            label={say('items.sameAs')}
            value={earlier?.name}
            options={[
              { value: undefined, label: say('items.none') },
              ...[...(earlier ? [earlier.name] : []), ...freeItems].map((value) => ({ value, label: value })),
            ]}
            onchange={(chosen) => match(item, chosen)}
          />
        {/if}
        {#if earlier}{@render points(name, 'earlier', earlier.outOf)}{/if}
      </div>
    {/each}
  </Disclosure>
{/if}

<style>
  strong {
    width: 16rem;
    padding-bottom: var(--space-2);
    font-weight: var(--medium);
    overflow-wrap: anywhere;
  }

  .row :global(select) {
    width: 16rem;
  }
</style>
