<script lang="ts">
  import type { TermStudents } from '../../build/term';
  import { matchOf, studentLabel } from '../../describe/unmatched';
  import type { Match } from '../../roster/person';
  import { say, worded } from '../../text/say';
  import SelectField from '../parts/SelectField.svelte';
  import { workbench } from '../state/workbench.svelte';

  interface Props {
    about: Omit<Match, 'person'>;
    students: TermStudents;
    /** The student's place in the term, null for nobody, and undefined until it is chosen. */
    value?: number | null;
    /** The places of the students to offer first. */
    likely?: number[];
  }

  const { about, students, value, likely = [] }: Props = $props();

  const MOST_OFFERED = 3000;
  // Someone may have two accounts, so students who are already matched are offered too.
  const offered = $derived([
    ...new Set([...likely, ...students.ids.slice(0, MOST_OFFERED).keys(), value ?? 0]),
  ]);

  function match(student: number | null | undefined): void {
    if (student !== undefined)
      workbench.answer({ changes: [], match: matchOf(about, students, student ?? undefined) });
  }
</script>

<SelectField
  label={say('stepData.whoIs', { who: about.who })}
  {value}
  options={[
    ...(value === undefined ? [{ value, label: say('stepData.choose') }] : []),
    { value: null, label: say('data.nobodyOnRoster') },
    ...offered.map((student) => ({ value: student, label: worded(studentLabel(students, student)) })),
  ]}
  onchange={match}
/>
