<script lang="ts">
  import { courseBlocks } from '../../charts/models/courses';
  import { byCourseOf } from '../../study/compare/by-course';
  import type { Run } from '../../study/runs';
  import type { Study } from '../../study/study';
  import { say } from '../../text/say';
  import Blocks from '../parts/Blocks.svelte';
  import Pending from '../parts/Pending.svelte';
  import { Analysis } from '../state/analysis.svelte';

  const { study, run }: { study: Study; run: Run } = $props();

  const courses = new Analysis(async (signal) => {
    const given = { study, stage: run.spec.stage };
    return { ...given, byCourse: await byCourseOf(study, run, signal) };
  });
</script>

<Pending of={courses} doing={say('courses.checking')}>
  {#snippet children(found)}<Blocks
      blocks={courseBlocks(found.study, found.byCourse, found.stage)}
    />{/snippet}
</Pending>
