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

  const blocks = new Analysis(async (signal) =>
    courseBlocks(study, await byCourseOf(study, run, signal), run.spec.stage),
  );
</script>

<Pending of={blocks} doing={say('courses.checking')}>
  {#snippet children(found)}<Blocks blocks={found} />{/snippet}
</Pending>
