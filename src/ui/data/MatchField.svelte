<script lang="ts">
  import SelectField from '../parts/SelectField.svelte';
  import { workbench } from '../state/workbench.svelte';

  const { file, who, students }: { file: string; who: string; students: { id: string; name: string }[] } =
    $props();

  function match(student: string | null | undefined): void {
    const { byHand } = workbench.inputs;
    if (student !== undefined)
      void workbench.change({ byHand: { ...byHand, matches: [...byHand.matches, { file, who, student }] } });
  }
</script>

<SelectField
  label="Who is {who}?"
  value={undefined}
  options={[
    { value: undefined, label: 'Choose…' },
    { value: null, label: 'Nobody on the roster' },
    ...students.map(({ id, name }) => ({ value: id, label: name && name !== id ? `${name} (${id})` : id })),
  ]}
  onchange={match}
/>
