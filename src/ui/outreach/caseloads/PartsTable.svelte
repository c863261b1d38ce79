<script lang="ts">
  import { countByPart, ownPlaces } from '../../../decide/apportion';
  import { digestOf, keyOfPart } from '../../../decide/parts';
  import { listedRows } from '../../../results/places/caseloads';
  import { topThird } from '../../../results/places/counts';
  import type { ThisWeek } from '../../../results/this-week';
  import { whole } from '../../../text/format';
  import { say } from '../../../text/say';
  import { columnLabel, partName } from '../../../wording/caseloads';
  import NumberField from '../../parts/NumberField.svelte';
  import { privacy } from '../../state/privacy.svelte';
  import { workbench } from '../../state/workbench.svelte';
  import LoadTable from './LoadTable.svelte';

  const { list }: { list: ThisWeek } = $props();

  const split = $derived(list.study.recipe.decision.split!);
  const { parts, places } = $derived(list.allotment!);
  const label = $derived(columnLabel(list.study.roster, split.column));
  const students = $derived(countByPart(list.rows, parts));
  const listed = $derived(countByPart(listedRows(list), parts));
  const neediest = $derived(countByPart(Int32Array.from(topThird(list)), parts));
  const own = $derived(ownPlaces(parts, split));
  const present = $derived([...students.keys()].filter((part) => students[part]));

  function nameOf(part: number, place: number): string {
    const name = parts.names[part];
    return name && privacy.hidesNames ? say('caseloads.hiddenPart', { number: place + 1 }) : partName(name);
  }

  function set(part: number, count: number | undefined): void {
    const name = parts.names[part];
    if (!name) return workbench.decide({ split: { ...split, blank: count } });
    const others = Object.entries(split.places ?? {}).filter(([key]) => digestOf(key) !== digestOf(name));
    const entries = count === undefined ? others : [...others, [keyOfPart(parts, name), count]];
    workbench.decide({ split: { ...split, places: Object.fromEntries(entries) } });
  }
</script>

<LoadTable {label}>
  <thead>
    <tr>
      <th scope="col">{label}</th>
      <th scope="col" class="number">{say('caseloads.students')}</th>
      <th scope="col" class="number">{say('caseloads.listed')}</th>
      <th scope="col" class="number">{say('caseloads.mostInNeed')}</th>
      <th scope="col" class="number">{say('caseloads.ownPlaces')}</th>
    </tr>
  </thead>
  <tbody>
    {#each present as part, place (part)}
      <tr>
        <th scope="row">{nameOf(part, place)}</th>
        <td class="number">{whole(students[part])}</td>
        <td class="number">{whole(listed[part])}</td>
        <td class="number">{whole(neediest[part])}</td>
        <td class="number">
          <NumberField
            label={say('caseloads.ownPlacesOf', { name: nameOf(part, place) })}
            value={own[part]}
            placeholder={whole(places[part])}
            min={0}
            max={1e9}
            whole
            onchange={(count) => set(part, count)}
          />
        </td>
      </tr>
    {/each}
  </tbody>
</LoadTable>
<p class="quiet">{say('caseloads.aboutOwnPlaces')}</p>
